package highground.combat;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertTrue;

import highground.board.Board;
import highground.board.Floor;
import highground.board.Floors;
import highground.board.Layout;
import highground.board.Material;
import highground.board.Terrain;
import highground.board.Tile;
import highground.board.Wall;
import highground.combat.commands.Act;
import highground.combat.commands.CommandBatch;
import highground.combat.commands.Move;
import highground.combat.commands.PlaceFigures;
import highground.combat.figure.Elevation;
import highground.combat.figure.Figure;
import highground.combat.figure.Posture;
import highground.combat.figure.Profile;
import highground.combat.figure.Side;
import highground.combat.figure.Traits;
import highground.combat.game.Ruleset;
import highground.combat.space.Flight;
import highground.dice.Thrown;
import highground.forms.Action;
import highground.forms.Values;
import highground.geometry.Cell;
import highground.geometry.Meters;
import highground.geometry.Segment;
import highground.rules.cinematic.Cinematic;
import highground.rules.countdown.Countdown;
import highground.table.Fights;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** B18 and B19, in both games. */
class FlightAndFallsTest {
    static List<Ruleset> games() {
        return List.of(new Cinematic(), new Countdown());
    }

    /** A hall of 8 × 3 cells with a pit at (6, 1), under a loft at 3 m over its first three columns. */
    private static Encounter hall(Ruleset game, Figure... figures) {
        Board ground = Board.of(
                8, 3, (x, y) -> Tile.of(Material.STONE).withTerrain(x == 6 && y == 1 ? Terrain.PIT : Terrain.OPEN));
        Board loft = Board.of(8, 3, (x, _) -> x < 3 ? Tile.of(Material.WOOD) : Tile.AIR)
                .withWalls(List.of(new Wall(Segment.of(3, 0, 3, 1), Wall.Kind.LOW)));
        Floors floors = new Floors(
                List.of(
                        new Floor("Hall", Meters.ZERO, Layout.of(ground)),
                        new Floor("Loft", Meters.of(3), Layout.of(loft))),
                List.of());
        return Fights.play(
                Encounter.on("Hall", game, Layout.of(ground)).withFloors(floors).withFigures(List.of(figures)),
                new CommandBatch());
    }

    private static Figure flier(String id, Side side, Cell at) {
        return Figure.of(
                id,
                Profile.of(id, side, Values.of("dexterity", 5).with("physical", 5))
                        .withTraits(Traits.USUAL.withFlight(true)),
                at);
    }

    private static Figure walker(String id, Side side, Cell at) {
        return Figure.of(id, Profile.of(id, side, Values.NONE), at);
    }

    private static Act fly(String who, double altitude) {
        return new Act(Flight.to(who, Meters.of(altitude)));
    }

    private static String refusal(Encounter encounter, Command command) {
        return assertInstanceOf(Outcome.Refused.class, Referee.resolve(encounter, command))
                .reason();
    }

    private static Act start() {
        return new Act(Action.of(Action.START, ""));
    }

    private static Act shove(String who, String target) {
        return new Act(
                Action.attack(who, target).with("with", "shove"), new Thrown(List.of(10, 1), Thrown.Rest.SCRIPTED));
    }

    @ParameterizedTest
    @MethodSource("games")
    void risingCostsMovementAndStopsBelowTheCeiling(Ruleset game) {
        Encounter hall = Fights.play(
                hall(game, flier("bat", Side.PARTY, new Cell(1, 1)), walker("orc", Side.FOES, new Cell(7, 0))),
                start());
        assertEquals("The ceiling is in the way: bat can fly at most 2.5 m high here.", refusal(hall, fly("bat", 3)));
        Encounter flown = Fights.play(hall, fly("bat", 2), fly("bat", 1));
        assertEquals(Meters.of(2), game.allowance(flown, flown.figure("bat")).used());
        assertEquals("orc cannot fly.", refusal(hall, fly("orc", 1)));
    }

    @ParameterizedTest
    @MethodSource("games")
    void aFlierKeepsItsHeightAndLandsOnAFloorLevelWithIt(Ruleset game) {
        Encounter hall = hall(game, flier("bat", Side.PARTY, new Cell(4, 1)));
        Encounter over = Fights.play(hall, fly("bat", 4), new Move("bat", new Cell(1, 1)));
        assertEquals(
                List.of(new Cell(1, 1, 1), Meters.of(1)),
                List.of(over.figure("bat").at(), over.arena().altitude(over.figure("bat"))));
        Encounter level = Fights.play(hall, fly("bat", 3), new Move("bat", new Cell(1, 1)));
        assertEquals(
                List.of(new Cell(1, 1, 1), Elevation.ON_FOOT),
                List.of(level.figure("bat").at(), level.figure("bat").elevation()));
        assertEquals(
                new Cell(1, 1),
                Fights.play(hall, fly("bat", 2), new Move("bat", new Cell(1, 1)))
                        .figure("bat")
                        .at());
    }

    @ParameterizedTest
    @MethodSource("games")
    void aFlierPassesOnlyHighOverEnemiesAndEndsOnNobody(Ruleset game) {
        Encounter hall = hall(
                game,
                flier("bat", Side.PARTY, new Cell(3, 1)),
                walker("a", Side.FOES, new Cell(4, 0)),
                walker("b", Side.FOES, new Cell(4, 1)),
                walker("c", Side.FOES, new Cell(4, 2)));
        assertEquals(
                "No way leads there at this height.",
                refusal(Fights.play(hall, fly("bat", 2)), new Move("bat", new Cell(5, 1))));
        Encounter high = Fights.play(hall, fly("bat", 2.5));
        assertEquals(
                new Cell(5, 1),
                Fights.play(high, new Move("bat", new Cell(5, 1))).figure("bat").at());
        assertEquals("b is already there.", refusal(high, new Move("bat", new Cell(4, 1))));
    }

    @ParameterizedTest
    @MethodSource("games")
    void knockedDownOverAPitItHasFallenUntilTheGmLiftsItOut(Ruleset game) {
        Encounter over = Fights.play(
                hall(game, flier("bat", Side.PARTY, new Cell(5, 1))), fly("bat", 1), new Move("bat", new Cell(6, 1)));
        assertEquals("There is nothing to land on here.", refusal(over, fly("bat", 0)));
        Encounter fallen = Fights.play(over, new Act(Action.of("knock-down", "bat")));
        assertEquals(
                List.of(Elevation.FALLEN, Posture.OUT),
                List.of(fallen.figure("bat").elevation(), fallen.figure("bat").posture()));
        assertEquals("bat has fallen, and must be lifted out first.", refusal(fallen, new Move("bat", new Cell(5, 1))));
        for (Command rescue : List.of(new Act(Action.of("lift-out", "bat")), new PlaceFigures("bat", new Cell(5, 1)))) {
            Figure saved = Fights.play(fallen, rescue).figure("bat");
            assertEquals(
                    List.of(Elevation.ON_FOOT, Posture.DOWN, 1),
                    List.of(saved.elevation(), saved.posture(), saved.at().stepsTo(new Cell(6, 1))));
        }
    }

    @Test
    void twoFallsAtOnceAreOfferedOneAfterTheOther() {
        Encounter hall = Fights.play(
                hall(
                        new Cinematic(),
                        flier("a", Side.FOES, new Cell(4, 0)),
                        flier("b", Side.FOES, new Cell(4, 2)),
                        walker("ana", Side.PARTY, new Cell(7, 0))),
                fly("a", 2),
                fly("b", 4),
                start(),
                new CommandBatch(new Act(Action.of("knock-down", "a")), new Act(Action.of("knock-down", "b"))));
        for (int amount : List.of(6, 12)) {
            Action offered = hall.rules().question(hall).orElseThrow().action();
            assertEquals(amount, offered.values().number("amount", 0));
            hall = Fights.play(hall, new Act(offered));
        }
        assertEquals(Optional.empty(), hall.rules().question(hall));
    }

    @Test
    void theCardSaysWhereAShoveWouldEnd() {
        Map.of(
                        new Cell(2, 1, 1),
                        "A win pushes orc over the edge: a fall of 3 m",
                        new Cell(2, 0, 1),
                        "A wall is in the way: a win moves nobody",
                        new Cell(5, 1),
                        "A win pushes orc into the pit, and out of the fight",
                        new Cell(4, 2),
                        "imp is in the way: a win moves nobody",
                        new Cell(4, 0),
                        "A win pushes orc one cell back",
                        new Cell(7, 0),
                        "The map’s edge is in the way: a win moves nobody")
                .forEach((at, words) -> {
                    Encounter hall = hall(
                            new Cinematic(),
                            walker("ana", Side.PARTY, at.plus(-1, 0)),
                            walker("orc", Side.FOES, at),
                            walker("imp", Side.FOES, new Cell(5, 2)));
                    List<String> facts = hall.card(Action.attack("ana", "orc").with("with", "shove"))
                            .orElseThrow()
                            .facts();
                    assertTrue(facts.contains(words), words + " in " + facts);
                });
    }

    @Test
    void whoeverIsShovedOffTheLoftLandsBesideSomeoneBeneath() {
        Encounter hall = Fights.play(
                hall(
                        new Cinematic(),
                        flier("ana", Side.PARTY, new Cell(1, 1, 1)),
                        walker("orc", Side.FOES, new Cell(2, 1, 1)),
                        walker("imp", Side.FOES, new Cell(3, 1))),
                start(),
                shove("ana", "orc"));
        Figure orc = hall.figure("orc");
        assertEquals(
                List.of(0, 1, Posture.DOWN),
                List.of(orc.at().floor(), orc.at().stepsTo(new Cell(3, 1)), orc.posture()));
        assertEquals(
                9, hall.rules().question(hall).orElseThrow().action().values().number("amount", 0));
    }
}
