package highground.rules.countdown;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertTrue;

import highground.TextMap;
import highground.combat.Command;
import highground.combat.Encounter;
import highground.combat.Outcome;
import highground.combat.Referee;
import highground.combat.commands.Act;
import highground.combat.commands.AddFigures;
import highground.combat.commands.CommandBatch;
import highground.combat.commands.EditFigure;
import highground.combat.commands.HideFigures;
import highground.combat.commands.Move;
import highground.combat.commands.RemoveFigures;
import highground.combat.figure.Figure;
import highground.combat.figure.Profile;
import highground.combat.figure.Side;
import highground.combat.game.OpenQuestion;
import highground.combat.game.Order;
import highground.forms.Action;
import highground.forms.Card;
import highground.forms.Field;
import highground.forms.Offer;
import highground.forms.Option;
import highground.forms.Values;
import highground.geometry.Cell;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Plays whatever the buttons and cards allow, with the Storyteller's edits thrown in. */
class RandomPlayTest {
    private static final Countdown RULES = new Countdown();

    private Random random;
    private Encounter now;
    private final Set<String> hadTurn = new HashSet<>();
    private final Map<String, Integer> spent = new HashMap<>();
    private final Set<String> taken = new HashSet<>();

    @Test
    void nobodyActsTwiceExceedsTheirActionsOrRejoinsByChoice() {
        for (int seed = 0; seed < 45; seed++) {
            random = new Random(seed);
            TextMap map = TextMap.of("A.a..b", "..#...", "B.c?.C");
            for (String id : List.of("A", "B", "C", "a", "b", "c")) {
                map.figure(id, figure -> figure.withSheet(sheet()).withHidden(random.nextInt(8) == 0));
            }
            now = map.encounter(RULES);
            hadTurn.clear();
            spent.clear();
            for (int step = 0; step < 200; step++) {
                step();
                if (step % 5 == 0) {
                    askEverything(now);
                    askEverything(RULES.asPlayersKnow(now.withFigures(now.figures().stream()
                            .filter(figure -> !figure.hidden())
                            .toList())));
                }
            }
        }
        List<String> wanted = List.of(
                "start",
                "choose",
                "attack",
                "defend",
                "outcome",
                "act",
                "merit",
                "discipline",
                "spend",
                "get-away",
                "join",
                "bar",
                "postpone",
                "leave",
                "swap",
                "final-death",
                "end-fight");
        assertTrue(taken.containsAll(wanted), taken::toString);
    }

    private Values sheet() {
        return Values.of("physical", 1 + random.nextInt(3))
                .with("mental", 1 + random.nextInt(3))
                .with("actions", 1 + random.nextInt(3))
                .with("pools", Values.of("Blood", 2))
                .with("merits", Values.of("Blur", random.nextInt(3)));
    }

    private <T> T any(List<T> list) {
        return list.get(random.nextInt(list.size()));
    }

    private void step() {
        Figure figure = any(now.figures());
        int roll = random.nextInt(100);
        Optional<Action> question = RULES.question(now).map(OpenQuestion::action);
        if (question.isPresent() && roll < 70) {
            tap(question.get());
        } else if (roll < 30) {
            String who = roll < 25 ? RULES.order(now).turn().orElse(figure.id()) : figure.id();
            tap(Action.of("attack", who).with("target", any(now.figures()).id()));
        } else if (roll < 50) {
            tap(RULES.offers(now).getFirst());
        } else if (roll < 68) {
            tap(any(RULES.offers(now)));
        } else if (roll < 86) {
            RULES.offers(now, figure).stream()
                    .filter(offer -> random.nextInt(offer.action().id().equals("final-death") ? 8 : 3) == 0)
                    .findFirst()
                    .ifPresent(this::tap);
        } else {
            edit(figure);
        }
    }

    private void edit(Figure figure) {
        Command command = switch (random.nextInt(8)) {
            case 0 -> now.figures().size() > 4 ? new RemoveFigures(List.of(figure.id())) : new CommandBatch();
            case 1 ->
                new AddFigures(
                        Profile.of("New" + random.nextInt(1_000_000), Side.FOES, sheet()), 1, figure.at(), false);
            case 2 -> new EditFigure(figure.id(), figure.profile().withSheet(sheet()));
            case 3 -> new HideFigures(List.of(figure.id()), !figure.hidden());
            default -> new Move(figure.id(), new Cell(random.nextInt(6), random.nextInt(3)));
        };
        if (Referee.resolve(now, command) instanceof Outcome.Accepted accepted) {
            follow(accepted.next(), Action.of("edit", ""));
        }
    }

    private void tap(Offer offer) {
        if (offer.refusal().isEmpty() && (!offer.action().id().equals("end-fight") || random.nextInt(4) == 0)) {
            tap(offer.action());
        }
    }

    private void tap(Action offered) {
        Action action = offered;
        if (now.card(offered).isPresent()) {
            Card card = now.card(offered).orElseThrow();
            for (int i = 0; i < card.fields().size(); i++) {
                card = now.card(fill(card.action(), card.fields().get(i))).orElseThrow();
            }
            Card.Answer answer = any(card.buttons());
            action = card.action().with(answer.values());
            if (!card.refusal().isEmpty() || !answer.refusal().isEmpty()) {
                assertInstanceOf(Outcome.Refused.class, Referee.resolve(now, new Act(action)), card.toString());
                return;
            }
        }
        Outcome outcome = Referee.resolve(now, new Act(action));
        if (RULES.question(now).filter(open -> !open.isAnsweredBy(offered)).isPresent()
                && outcome.equals(new Outcome.Refused(Referee.ANSWER_FIRST))) {
            return;
        }
        follow(
                assertInstanceOf(Outcome.Accepted.class, outcome, action + " " + outcome)
                        .next(),
                action);
        taken.add(action.id());
    }

    private Action fill(Action action, Field field) {
        return switch (field) {
            case Field.Picks picks ->
                action.with(
                        picks.key(),
                        picks.options().stream()
                                .map(Option::id)
                                .filter(id -> !(picks.key().equals("defenders")
                                        && action.values().texts("attackers").contains(id)))
                                .filter(_ -> random.nextBoolean())
                                .toList());
            case Field.Choice choice ->
                action.with(choice.key(), any(choice.options()).id());
            case Field.Count count -> action.with(count.key(), count.min() + random.nextInt(3));
            case Field.Toggle toggle -> action.with(toggle.key(), random.nextBoolean());
            default -> action;
        };
    }

    /** Keeps books of its own, from nothing but the actions taken and the order shown. */
    private void follow(Encounter next, Action action) {
        Order before = RULES.order(now);
        Order after = RULES.order(next);
        boolean onTurn = List.of("attack", "discipline", "act", "leave").contains(action.id());
        if (before.round() > 0 && (onTurn || action.values().flag("defend", false))) {
            assertEquals(onTurn, before.isTurnOf(action.who()));
            assertFalse(hadTurn.contains(action.who()));
            assertTrue(spent.merge(action.who(), 1, Integer::sum)
                    <= now.figure(action.who()).sheet().number("actions", 2));
        }
        if (action.id().equals("give-back")) {
            spent.merge(action.who(), -1, Integer::sum);
        }
        for (Order.Entry place : before.places()) {
            if (place.note().equals("has left")
                    && after.places().stream()
                            .anyMatch(later -> later.id().equals(place.id()) && !later.equals(place))) {
                assertTrue(List.of("attack", "discipline").contains(action.id()));
                assertEquals(place.id(), action.values().text("target", ""));
            }
        }
        if (after.round() != before.round()) {
            hadTurn.clear();
            spent.clear();
        } else if (after.round() > 0 && !after.turn().equals(before.turn())) {
            before.turn().filter(_ -> !action.id().equals("swap")).ifPresent(hadTurn::add);
            assertFalse(after.turn().filter(hadTurn::contains).isPresent());
        }
        now = next;
    }

    private static void askEverything(Encounter encounter) {
        List<Offer> offers = RULES.offers(encounter);
        assertEquals(
                1,
                offers.stream()
                        .filter(offer -> offer.place() == Offer.Placement.NEXT)
                        .count());
        Order order = RULES.order(encounter);
        order.turn().ifPresent(id -> assertTrue(order.ids().contains(id)));
        RULES.question(encounter)
                .map(OpenQuestion::action)
                .ifPresent(open ->
                        assertEquals("", encounter.card(open).orElseThrow().refusal()));
        for (Figure figure : encounter.figures()) {
            double life = RULES.status(encounter, figure).life();
            assertTrue(life >= 0 && life <= 1);
            assertEquals(
                    Fighter.of(figure).able(),
                    RULES.allowance(RULES.onTurnOf(encounter, figure), figure)
                                            .farthest()
                                            .ticks()
                                    > 0
                            || (Fighter.of(figure).able()
                                    && RULES.question(encounter).isPresent()));
        }
    }
}
