package highground.table;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import highground.board.Doors;
import highground.board.Wall;
import highground.combat.Command;
import highground.combat.Condition;
import highground.combat.Encounter;
import highground.combat.Figure;
import highground.combat.Fog;
import highground.combat.Order;
import highground.combat.Outcome;
import highground.combat.Ruleset;
import highground.combat.commands.Act;
import highground.combat.commands.FollowRoute;
import highground.combat.commands.HideFigures;
import highground.combat.commands.PinCondition;
import highground.combat.commands.PlaceFigures;
import highground.combat.commands.SetDoor;
import highground.combat.commands.Together;
import highground.forms.Action;
import highground.forms.Refusal;
import highground.geometry.Segment;
import highground.sight.RandomLayouts;
import highground.view.DragView;
import highground.view.ScreenView;
import highground.view.StripView;
import highground.view.Viewer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

/** Two encounters that differ only in secrets give the players the same of everything, command after command. */
class SecrecyTest {
    private static final Viewer PLAYERS = Viewer.PLAYERS;

    @Property(tries = 30, seed = "7", shrinking = ShrinkingMode.OFF)
    void twinsCannotBeToldApart(@ForAll long seed) {
        Random random = new Random(seed);
        Ruleset game = Twins.GAMES.get(random.nextInt(Twins.GAMES.size()));
        Fog.Mode mode = RandomLayouts.pick(random, Fog.Mode.values());
        long shared = random.nextLong();
        Table one = table(Twins.of(game, mode, shared, random.nextLong()));
        Table other = table(Twins.of(game, mode, shared, random.nextLong()));
        assertNotEquals(one.screen(Viewer.GM), other.screen(Viewer.GM));
        String story = game.id() + ", " + mode + ", seed " + seed;
        for (int step = 0; step < 10; step++) {
            long question = random.nextLong();
            assertAlike(shown(one, new Random(question)), shown(other, new Random(question)), story);
            long choice = random.nextLong();
            String did = play(one, new Random(choice), random);
            String didToo = play(other, new Random(choice), random);
            if (metASecret(one) || metASecret(other)) {
                return;
            }
            story += "; " + did;
            assertEquals(did, didToo, story);
        }
    }

    private static Table table(Encounter start) {
        return new Table(History.of(start), _ -> {});
    }

    /** Walking into something is a fair way to learn of it. */
    private static boolean metASecret(Table table) {
        return table.history().step().events().stream()
                .anyMatch(event -> event.flash().equals(FollowRoute.STOPPED));
    }

    private static void assertAlike(Map<String, Object> one, Map<String, Object> other, String story) {
        assertEquals(one.keySet(), other.keySet(), story);
        one.forEach((what, value) -> assertEquals(value, other.get(what), what + " after " + story));
    }

    private static Map<String, Object> shown(Table table, Random random) {
        Map<String, Object> shown = new LinkedHashMap<>();
        Encounter known = table.seenBy(PLAYERS);
        Ruleset rules = known.rules();
        ScreenView screen = table.screen(PLAYERS);
        shown.put("walls", screen.map().layout().board().walls());
        shown.put("strip", screen.strip());
        shown.put("tokens", screen.map().tokens());
        shown.put("screen", screen);
        shown.put("log", table.log(PLAYERS));
        shown.put("undo and redo", List.of(table.canUndo(PLAYERS), table.canRedo(PLAYERS)));
        shown.put("offers", rules.offers(known));
        shown.put("dice", known.dice());
        for (Figure figure : known.figures()) {
            shown.put("card of " + figure.id(), rules.status(known, figure));
        }
        String hero = Twins.HEROES.get(random.nextInt(2));
        SharedDrag drag = new SharedDrag(table, hero, random.nextBoolean() ? PLAYERS : Viewer.GM, true);
        for (int i = 0; i < 4; i++) {
            drag.moveTo(List.of(), Twins.cell(random, known.board().block()));
            shown.put("drag " + i, drag.live(PLAYERS));
        }
        SharedDrag foe = new SharedDrag(table, "brute", Viewer.GM, true);
        foe.moveTo(List.of(), Twins.cell(random, Twins.HALL));
        shown.put("a foe in the GM's hand", foe.live(PLAYERS).drag().map(DragView::route));
        shown.put("its reach", foe.live(PLAYERS).reach());
        for (Figure target : known.figures()) {
            rules.card(known, Cards.attack(hero, target.id())).ifPresent(card -> {
                shown.put("aim at " + target.id(), Cards.live(known, card, PLAYERS));
                shown.put("card against " + target.id(), card);
            });
        }
        return shown;
    }

    /** Gives what the players saw come of it. Only what they cannot see draws on the secret numbers. */
    private static String play(Table table, Random random, Random secret) {
        String hero = Twins.HEROES.get(random.nextInt(2));
        Encounter known = table.seenBy(PLAYERS);
        return switch (random.nextInt(11)) {
            case 0, 1, 2 ->
                drop(
                        table,
                        known.rules()
                                .order(known)
                                .turn()
                                .filter(Twins.HEROES::contains)
                                .orElse(hero),
                        random);
            case 3 ->
                "door: "
                        + answer(table.send(
                                new SetDoor(
                                        Twins.HALL_DOOR,
                                        random.nextBoolean() ? Doors.State.OPEN : Doors.State.CLOSED,
                                        false),
                                PLAYERS));
            case 4 -> "attack on a lurker: " + answer(table.send(new Act(Cards.attack(hero, "lurker1")), PLAYERS));
            case 5 -> "undo: " + (table.canUndo(PLAYERS) ? table.undo(PLAYERS) : Refusal.of(() -> table.undo(PLAYERS)));
            case 6 -> behindTheScreen(table, secret);
            case 7 ->
                "secret door: " + answer(table.send(new SetDoor(aSecretDoor(table), Doors.State.OPEN, false), PLAYERS));
            case 8 -> scratch(table);
            default -> moveTheFightOn(table);
        };
    }

    private static String drop(Table table, String hero, Random random) {
        SharedDrag drag = new SharedDrag(table, hero, PLAYERS, false);
        drag.moveTo(List.of(), Twins.cell(random, Twins.HALL));
        Drag.Drop drop = drag.drop();
        return "drop: " + drop + drop.command().map(command -> answer(table.send(command, PLAYERS)));
    }

    /** One point of harm is a different share of each twin's life, but in the same band. */
    private static String scratch(Table table) {
        Encounter truth = table.truth();
        Action harm = Action.of(Action.HARM, "")
                .with(Action.TARGETS, List.of("brute"))
                .with("amount", 1)
                .with("boxes", 1);
        boolean unhurt = truth.rules().status(truth, truth.figure("brute")).life() == 1;
        return "scratch: " + (unhurt ? answer(table.send(new Act(harm), Viewer.GM)) : "");
    }

    private static Segment aSecretDoor(Table table) {
        return table.truth().board().walls().stream()
                .filter(wall -> wall.kind() == Wall.Kind.SECRET)
                .map(Wall::line)
                .findFirst()
                .orElse(Segment.of(0, 0, 0, 1));
    }

    private static String behindTheScreen(Table table, Random secret) {
        List<Command> commands = new ArrayList<>();
        commands.add(new HideFigures(List.of("lurker0"), true));
        commands.add(new PinCondition("lurker0", new Condition("Curse " + secret.nextInt(9), 0, -1)));
        Encounter truth = table.truth();
        truth.board().walls().stream()
                .filter(wall -> wall.kind() == Wall.Kind.DOOR && !wall.line().equals(Twins.HALL_DOOR))
                .filter(_ -> truth.fog().mode() != Fog.Mode.NONE)
                .forEach(door ->
                        commands.add(new SetDoor(door.line(), RandomLayouts.pick(secret, Doors.State.values()), true)));
        assertEquals("accepted", answer(table.send(new Together(commands), Viewer.GM)));
        table.send(new PlaceFigures("lurker0", Twins.cell(secret, Twins.EAST)), Viewer.GM);
        return "the GM's business";
    }

    /** The GM plays through the turns of those whom the players do not know of. */
    private static String moveTheFightOn(Table table) {
        Ruleset rules = table.truth().rules();
        Order order = rules.order(table.truth());
        if (order.fighting()) {
            table.send(new Act(Action.of(Action.END_TURN, "")), Viewer.GM);
        } else {
            assertInstanceOf(Outcome.Accepted.class, table.send(new Act(Action.of(Action.START, "")), Viewer.GM));
        }
        // Even while one of them acts, the strip must not tell.
        StripView meanwhile = table.screen(PLAYERS).strip();
        for (int i = 0; i < 8 && unseenHasTheTurn(table); i++) {
            table.send(new Act(Action.of(Action.END_TURN, "")), Viewer.GM);
        }
        assertEquals(table.screen(PLAYERS).strip(), meanwhile, "the strip during an unseen turn");
        return order.fighting() ? "next turn" : "start";
    }

    private static boolean unseenHasTheTurn(Table table) {
        return table.truth()
                .rules()
                .order(table.truth())
                .turn()
                .filter(id -> id.startsWith("lurker"))
                .isPresent();
    }

    private static String answer(Outcome outcome) {
        return outcome instanceof Outcome.Refused refused ? refused.reason() : "accepted";
    }
}
