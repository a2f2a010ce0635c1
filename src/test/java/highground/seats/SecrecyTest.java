package highground.seats;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import highground.board.Doors;
import highground.board.Wall;
import highground.combat.Command;
import highground.combat.Encounter;
import highground.combat.Outcome;
import highground.combat.commands.Act;
import highground.combat.commands.CommandBatch;
import highground.combat.commands.HideFigures;
import highground.combat.commands.PinCondition;
import highground.combat.commands.PlaceFigures;
import highground.combat.commands.SetDoor;
import highground.combat.figure.Condition;
import highground.combat.game.Order;
import highground.combat.game.Ruleset;
import highground.combat.seen.Fog;
import highground.forms.Action;
import highground.forms.Values;
import highground.geometry.Cell;
import highground.geometry.Segment;
import highground.rules.fifth.Fifth;
import highground.sight.RandomLayouts;
import highground.table.Table;
import highground.table.Twins;
import highground.view.Viewer;
import highground.view.map.Token;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

/** Two encounters that differ only in secrets give the players the same of everything, command after command. */
class SecrecyTest {

    private final Map<String, Integer> exercised = new TreeMap<>();

    /** The seats of one twin, as the app has them. */
    private record Room(Table table, Sitter gm, Sitter players, Sitter tv) {
        static Room of(Encounter start) {
            Table table = Sitter.table(start);
            Seats seats = new Seats(table, Runnable::run);
            return new Room(
                    table,
                    new Sitter(seats, Seat.gm()),
                    new Sitter(seats, Seat.tableMode()),
                    new Sitter(seats, Seat.spectator()));
        }
    }

    @Test
    void twinsCannotBeToldApart() {
        new Random(7).longs(36).forEach(this::compareTwins);
        // Twins that part early, or never fight, would pass without showing anything.
        Map.of(
                        "steps",
                        300,
                        "drags with a route",
                        500,
                        "forecasts on the GM's cards",
                        150,
                        "forecasts of a foe's attack",
                        100,
                        "odds on the players' cards",
                        20,
                        "accepted drops",
                        30,
                        "doors worked",
                        5)
                .forEach((what, floor) ->
                        assertTrue(exercised.getOrDefault(what, 0) >= floor, what + " in " + exercised));
    }

    private void count(String what, boolean happened) {
        exercised.merge(what, happened ? 1 : 0, Integer::sum);
    }

    private void compareTwins(long seed) {
        Random random = new Random(seed);
        Ruleset game = Twins.GAMES.get(random.nextInt(Twins.GAMES.size()));
        Fog.Mode mode = RandomLayouts.pick(random, Fog.Mode.values());
        long shared = random.nextLong();
        Room one = Room.of(Twins.of(game, mode, shared, random.nextLong()));
        Room other = Room.of(Twins.of(game, mode, shared, random.nextLong()));
        assertNotEquals(one.gm.seat.screen(), other.gm.seat.screen());
        String story = game.id() + ", " + mode + ", seed " + seed;
        for (int step = 0; step < 12; step++) {
            long question = random.nextLong();
            assertAlike(shown(one, new Random(question)), shown(other, new Random(question)), story);
            long choice = random.nextLong();
            String did = step == 1 ? moveTheFightOn(one.table) : play(one, new Random(choice), random);
            String didToo = step == 1 ? moveTheFightOn(other.table) : play(other, new Random(choice), random);
            if (metASecret(one.table) || metASecret(other.table)) {
                return;
            }
            story += "; " + did;
            assertEquals(did, didToo, story);
            count("steps", true);
        }
    }

    /** Walking into something is a fair way to learn of it. */
    private static boolean metASecret(Table table) {
        return table.history().step().events().stream()
                        .anyMatch(event -> event.text().contains("stops short"))
                // A swing that halts a move is one too, and its dice differ.
                || Question.in(table.truth())
                        .filter(_ -> table.truth().rules() instanceof Fifth)
                        .isPresent();
    }

    private static void assertAlike(Map<String, Object> one, Map<String, Object> other, String story) {
        assertEquals(one.keySet(), other.keySet(), story);
        one.forEach((what, value) -> assertEquals(value, other.get(what), what + " after " + story));
    }

    private Map<String, Object> shown(Room room, Random random) {
        Map<String, Object> shown = new LinkedHashMap<>();
        SeatController tv = room.tv.seat;
        shown.put("walls", tv.screen().map().layout().board().walls());
        shown.put("tokens", tv.screen().map().tokens());
        shown.put("screen", List.of(tv.screen(), room.players.seat.screen()));
        shown.put("log", tv.log());
        shown.put("controls", room.players.seat.controls());
        shown.put("dice", room.players.seat.encounter().dice());
        String hero = Twins.HEROES.get(random.nextInt(2));
        Sitter holder = random.nextBoolean() ? room.players : room.gm;
        for (int i = 0; i < 3; i++) {
            holder.does(new Intent.DragOver(
                    hero,
                    List.of(),
                    Twins.cell(random, tv.screen().map().layout().board().block())));
            shown.put("drag " + i, tv.live());
            count(
                    "drags with a route",
                    tv.live().drag().filter(drag -> !drag.route().isEmpty()).isPresent());
        }
        holder.does(new Intent.LetGo(hero));
        for (Cell cell : List.of(
                Twins.cell(random, Twins.HALL), room.table.truth().figure(hero).at())) {
            room.gm.does(new Intent.DragOver("brute", List.of(), cell));
            shown.put("a foe held over " + cell, tv.live());
        }
        room.gm.does(new Intent.Take(Action.attack("brute", hero)));
        shown.put("a foe's card", tv.live());
        count("forecasts of a foe's attack", tv.live().card().isPresent());
        for (Token target : room.players.tokens()) {
            room.gm.does(new Intent.Take(Action.attack(hero, target.id())));
            shown.put("the GM's card against " + target.id(), tv.live());
            count("forecasts on the GM's cards", tv.live().card().isPresent());
            room.players.does(new Intent.Take(Action.attack(hero, target.id())));
            shown.put("card against " + target.id(), List.of(room.players.panel(), tv.live()));
            count("odds on the players' cards", !room.players.card().chance().isEmpty());
            room.players.does(new Intent.Inspect(List.of(target.id())));
            shown.put("panel of " + target.id(), room.players.panel());
        }
        room.players.does(new Intent.ListTargets());
        shown.put("targets", room.players.panel());
        room.players.does(new Intent.PutAway());
        room.gm.does(new Intent.PutAway());
        return shown;
    }

    /** Gives what the players saw come of it. Only what they cannot see draws on the secret numbers. */
    private String play(Room room, Random random, Random secret) {
        Sitter players = room.players;
        Table table = room.table;
        String hero =
                players.dock().acting().filter(Twins.HEROES::contains).orElse(Twins.HEROES.get(random.nextInt(2)));
        int before = table.revision();
        return switch (random.nextInt(11)) {
            case 0, 1, 2 -> {
                String said = players.drags(hero, Twins.cell(random, Twins.HALL));
                count("accepted drops", table.revision() > before);
                yield "drop: " + said;
            }
            case 3 -> {
                String walked = players.drags(hero, new Cell(5, 3));
                if (metASecret(table)) {
                    yield walked;
                }
                String said = players.tapsDoor(Twins.HALL_DOOR);
                count("doors worked", said.isEmpty());
                yield "door: " + walked + said;
            }
            case 4 ->
                "attack on a lurker: " + players.does(new Intent.Take(Action.attack(hero, "lurker1")))
                        + players.does(new Intent.Answer(0, false));
            case 5 -> "undo: " + players.does(new Intent.Undo());
            case 6 -> behindTheScreen(table, secret);
            case 7 -> "secret door: " + players.tapsDoor(aSecretDoor(table));
            case 8 -> scratch(table);
            default -> moveTheFightOn(table);
        };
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
                        commands.add(new SetDoor(door.line(), RandomLayouts.pick(secret, Doors.State.values()))));
        assertEquals("accepted", answer(table.send(new CommandBatch(commands), Viewer.GM)));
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
            assertInstanceOf(
                    Outcome.Accepted.class,
                    table.send(
                            new Act(Action.of(Action.START, "")
                                    .with(
                                            "initiative",
                                            Values.of("ana", 20)
                                                    .with("brute", 15)
                                                    .with("bo", 10)
                                                    .with("thug", 5))),
                            Viewer.GM));
        }
        for (int i = 0; i < 8 && unseenHasTheTurn(table); i++) {
            table.send(new Act(Action.of(Action.END_TURN, "")), Viewer.GM);
        }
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
