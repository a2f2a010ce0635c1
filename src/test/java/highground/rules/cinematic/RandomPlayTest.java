package highground.rules.cinematic;

import static highground.rules.cinematic.Bout.RULES;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import highground.combat.Command;
import highground.combat.Encounter;
import highground.combat.Outcome;
import highground.combat.Referee;
import highground.combat.commands.Act;
import highground.combat.commands.AddFigures;
import highground.combat.commands.EditFigure;
import highground.combat.commands.GiveDie;
import highground.combat.commands.HideFigures;
import highground.combat.commands.Move;
import highground.combat.commands.PinCondition;
import highground.combat.commands.PlaceFigures;
import highground.combat.commands.RemoveFigures;
import highground.combat.commands.SetHouseRules;
import highground.combat.figure.Condition;
import highground.combat.figure.Figure;
import highground.combat.figure.Posture;
import highground.combat.figure.Profile;
import highground.combat.figure.Side;
import highground.combat.game.FigureStatus;
import highground.combat.game.OpenQuestion;
import highground.combat.game.Order;
import highground.combat.space.MoveOptions;
import highground.dice.Thrown;
import highground.forms.Action;
import highground.forms.Card;
import highground.forms.Field;
import highground.forms.Offer;
import highground.forms.Option;
import highground.forms.Values;
import highground.geometry.Cell;
import highground.geometry.Facing;
import highground.rules.kit.Game;
import highground.table.History;
import highground.table.known.PlayerKnowledge;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Plays whatever the offers and cards put on the table, mixed with the GM's edits. */
class RandomPlayTest {
    private Random random;

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10})
    void nothingThrowsAndUndoRestoresTheStart(int seed) {
        random = new Random(seed);
        Encounter start = crowd();
        History history = History.of(start);
        while (history.current() < History.DEPTH - 1) {
            Encounter now = history.encounter();
            if (Referee.resolve(now, command(now)) instanceof Outcome.Accepted accepted) {
                history = history.then(accepted.next(), accepted.events(), false, Optional.empty());
                assertSound(accepted.next());
                assertSecret(accepted.next());
            }
        }
        while (history.canUndo()) {
            history = history.undone();
        }
        assertEquals(crowd(), history.encounter());
    }

    private static Encounter crowd() {
        Values bolt = Bout.values("name", "Bolt", "essence", 2, "rolled", true);
        return new Bout("331..", "33..o", ".....", "..#..")
                .hero(
                        "ana",
                        0,
                        0,
                        Facing.E,
                        "dexterity",
                        5,
                        "combat",
                        5,
                        "doctor",
                        4,
                        "weapons",
                        List.of("sword", "bow"))
                .hero(
                        "bodo",
                        2,
                        2,
                        Facing.E,
                        "combat",
                        6,
                        "essenceChanneling",
                        4,
                        "powers",
                        List.of(bolt),
                        "healingPotions",
                        2,
                        "readyPowers",
                        List.of("fireball", "lightning", "frost", "ward"))
                .foe("orc", 1, 1, Facing.W, "combat", 6, "essenceChanneling", 2, "items", List.of(Values.NONE))
                .foe("goon1", 3, 2, Facing.W, "goon", true, "combat", 4, "weapons", List.of("knife"))
                .foe("goon2", 3, 1, Facing.W, "goon", true, "bowFu", 4, "weapons", List.of("pistol"))
                .add("cat", Side.NEUTRAL, 0, 3, Facing.N)
                .now;
    }

    private <T> T any(List<T> things) {
        return things.get(random.nextInt(things.size()));
    }

    private Command command(Encounter now) {
        if (now.awaited().isPresent()) {
            return new GiveDie(random.nextInt(5) == 0 ? OptionalInt.empty() : OptionalInt.of(1 + random.nextInt(10)));
        }
        Figure anyone = any(now.figures());
        Figure actor = RULES.order(now).turn().map(now::figure).orElse(anyone);
        Cell cell = any(now.board().block().cells());
        return switch (random.nextInt(20)) {
            case 0, 1, 2, 3, 4, 5 ->
                filledIn(now, Action.of(Action.ATTACK, actor.id()).with(Action.TARGET, anyone.id()));
            case 6, 7, 8 -> offered(now, any(RULES.offers(now)));
            case 9, 10 -> offered(now, RULES.offers(now).getFirst());
            case 11, 12 -> offered(now, any(RULES.offers(now, anyone)));
            case 13, 14, 15 -> new Move(actor.id(), cell);
            case 16 ->
                filledIn(
                        now,
                        RULES.question(now)
                                .map(OpenQuestion::action)
                                .or(() -> RULES.turnForDragged(now, anyone))
                                .or(() -> RULES.status(now, actor)
                                        .actions()
                                        .flatMap(FigureStatus.Actions::tap)
                                        .map(plan -> plan.with("actions", 2)))
                                .orElse(Action.of(Action.TURN, anyone.id())));
            default -> edit(now, random.nextBoolean() ? actor : anyone, cell);
        };
    }

    private Command edit(Encounter now, Figure figure, Cell cell) {
        Profile profile = figure.profile();
        return switch (random.nextInt(8)) {
            case 0 ->
                now.figures().size() > 5
                        ? new RemoveFigures(List.of(figure.id()))
                        : new AddFigures(profile, 2, cell, false);
            case 1 -> new EditFigure(figure.id(), profile.withSide(any(List.of(Side.PARTY, Side.FOES, Side.NEUTRAL))));
            case 2 ->
                new EditFigure(
                        figure.id(), profile.withSheet(varied(RULES.sheetFields(now, figure.sheet()), figure.sheet())));
            case 3 -> new HideFigures(List.of(figure.id()), !figure.hidden());
            case 4 -> new SetHouseRules(varied(RULES.houseFields(now), Values.NONE));
            case 5 -> new PinCondition(figure.id(), new Condition("Dazed", random.nextInt(3), -1));
            default -> new PlaceFigures(figure.id(), cell);
        };
    }

    /** An offer that can be taken as it is says so truly. */
    private Command offered(Encounter now, Offer offer) {
        if (!offer.action().id().equals(Action.START)
                && now.card(offer.action()).flatMap(Card::aim).isEmpty()) {
            Outcome outcome = Referee.resolve(now, new Act(offer.action()));
            assertEquals(offer.refusal(), outcome instanceof Outcome.Refused refused ? refused.reason() : "");
        }
        return filledIn(now, offer.action());
    }

    private Command filledIn(Encounter now, Action action) {
        Action chosen = action;
        Optional<Card> first = now.card(action);
        if (first.isPresent()) {
            Action filled = first.get().action().with(varied(first.get().fields(), Values.NONE));
            Card card = now.card(
                            first.get().aim().isPresent()
                                    ? filled.aimedAt(any(now.figures()).at())
                                    : filled)
                    .orElseThrow();
            Outcome outcome = Referee.resolve(now, new Act(card.action()));
            assertEquals(
                    card.refusal(), outcome instanceof Outcome.Refused refused ? refused.reason() : "", card::toString);
            PlayerKnowledge.encounter(now).card(card.action());
            chosen = card.action().with(any(card.buttons()).values());
        }
        return new Act(chosen, new Thrown(List.of(), any(List.of(Thrown.Rest.APP, Thrown.Rest.APP, Thrown.Rest.ASK))));
    }

    private Values varied(List<Field> fields, Values values) {
        Values next = values;
        for (Field field : fields) {
            next = random.nextInt(3) == 0
                    ? next
                    : switch (field) {
                        case Field.Warning _ -> values;
                        case Field.Count count ->
                            next.with(
                                    count.key(),
                                    random.nextInt(count.min(), Math.min(count.max(), count.usual() + 20) + 1));
                        case Field.Measure measure ->
                            next.with(measure.key(), measure.min() + measure.step() * random.nextInt(3));
                        case Field.Toggle toggle -> next.with(toggle.key(), random.nextBoolean());
                        case Field.Words words -> next.with(words.key(), any(List.of("", "Sword", "Ünd so", "-")));
                        case Field.Choice choice ->
                            next.with(choice.key(), any(choice.options()).id());
                        case Field.Picks picks ->
                            next.with(
                                    picks.key(),
                                    picks.options().stream()
                                            .map(Option::id)
                                            .filter(_ -> random.nextInt(4) > 0)
                                            .toList());
                        case Field.Rows rows -> next.with(rows.key(), List.of(varied(rows.fields(), Values.NONE)));
                        case Field.Section section -> random.nextBoolean() ? next : varied(section.fields(), next);
                    };
        }
        return next;
    }

    private static void assertSound(Encounter encounter) {
        Order order = RULES.order(encounter);
        assertEquals(
                1,
                RULES.offers(encounter).stream()
                        .filter(offer -> offer.place() == Offer.Placement.NEXT)
                        .count());
        assertEquals(
                order.turn().isPresent(),
                order.places().stream().anyMatch(place -> place.status() == Order.Status.ACTING));
        for (Figure figure : encounter.figures()) {
            FigureStatus standing = RULES.status(encounter, figure);
            assertTrue(standing.life() >= 0 && standing.life() <= 1);
            List<String> conditions =
                    Game.of(encounter).scripting().report(encounter, figure).texts("conditions");
            assertEquals(
                    conditions.contains("dead") || conditions.contains("unconscious"), figure.posture() == Posture.OUT);
            MoveOptions ways = new MoveOptions(RULES.onTurnOf(encounter, figure), figure);
            ways.endsWithin(ways.allowance().farthest(), cell -> cell);
        }
    }

    private void assertSecret(Encounter truth) {
        Encounter known = PlayerKnowledge.encounter(truth);
        assertSound(known);
        assertEquals(known, RULES.asPlayersKnow(known));
        String notes = known.fight()
                + known.figures().stream().map(Figure::state).toList().toString();
        truth.figures().stream()
                .filter(figure -> known.find(figure.id()).isEmpty())
                .forEach(unseen -> assertFalse(
                        Pattern.compile("[=\\[ ]" + unseen.id() + "[,}\\]]")
                                .matcher(notes)
                                .find(),
                        notes));
        if (!known.figures().isEmpty() && known.awaited().isEmpty()) {
            Figure figure = any(known.figures());
            RULES.offers(known, figure).forEach(offer -> known.card(offer.action()));
            Referee.resolve(
                    RULES.onTurnOf(known, figure),
                    new Move(figure.id(), any(known.board().block().cells())));
        }
    }
}
