package highground.table;

import static highground.board.Wall.Kind.DOOR;
import static highground.board.Wall.Kind.FOLIAGE;
import static highground.board.Wall.Kind.GATE;
import static highground.board.Wall.Kind.OBJECT;
import static highground.board.Wall.Kind.WALL;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertTrue;

import highground.board.Board;
import highground.board.Doors;
import highground.board.Landmark;
import highground.board.Layout;
import highground.board.Material;
import highground.board.Wall;
import highground.combat.Command;
import highground.combat.Encounter;
import highground.combat.Outcome;
import highground.combat.Referee;
import highground.combat.commands.PlaceFigures;
import highground.combat.commands.SetDoor;
import highground.combat.figure.Figure;
import highground.combat.figure.Profile;
import highground.combat.figure.Side;
import highground.combat.secrets.BrushFog;
import highground.combat.secrets.SetFogMode;
import highground.combat.seen.Fog;
import highground.combat.space.Position;
import highground.forms.Values;
import highground.geometry.Block;
import highground.geometry.Cell;
import highground.geometry.CellSet;
import highground.geometry.Facing;
import highground.geometry.Point;
import highground.geometry.Segment;
import highground.table.known.PlayerKnowledge;
import highground.table.views.Views;
import highground.view.Viewer;
import highground.view.map.FogView;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Gates, outlined objects, and walls and doors off the grid: what is seen, what is struck, and what the players learn. */
class BarriersTest {
    private static Encounter scene(List<Wall> walls, Cell hero, Cell foe) {
        Board board = Board.blank(14, 10, Material.STONE).withWalls(walls);
        return after(
                Encounter.on("Ruin", Twins.GAMES.getFirst(), Layout.of(board))
                        .withFigures(List.of(
                                Figure.of("ana", Profile.of("Ana", Side.PARTY, Values.NONE), hero),
                                Figure.of("goon", Profile.of("Goon", Side.FOES, Values.NONE), foe))),
                new SetFogMode(Fog.Mode.SIGHT));
    }

    private static Encounter after(Encounter before, Command command) {
        return assertInstanceOf(Outcome.Accepted.class, Referee.resolve(before, command))
                .next();
    }

    private static List<Wall> chain(Wall.Kind kind, double... xy) {
        List<Wall> walls = new ArrayList<>();
        for (int i = 2; i < xy.length; i += 2) {
            walls.add(new Wall(Segment.of(xy[i - 2], xy[i - 1], xy[i], xy[i + 1]), kind));
        }
        return walls;
    }

    private static List<Wall> box(Wall.Kind kind, double left, double top, double right, double bottom) {
        return chain(kind, left, top, right, top, right, bottom, left, bottom, left, top);
    }

    private static List<Wall> both(List<Wall> some, List<Wall> more) {
        return Stream.concat(some.stream(), more.stream()).toList();
    }

    /** A wall from north to south with the door in it. */
    private static List<Wall> wallWith(Segment door, Wall.Kind kind) {
        return List.of(
                new Wall(new Segment(new Point(door.from().x(), 0), door.from()), WALL),
                new Wall(door, kind),
                new Wall(new Segment(door.to(), new Point(door.to().x(), 10)), WALL));
    }

    private static FogView fog(Encounter truth) {
        return Views.of(truth, Viewer.PLAYERS).map().fog().orElseThrow();
    }

    /** Both ways, in the rules and on the players' map. */
    private static void assertMeet(Encounter truth, boolean seen, boolean struck) {
        Encounter known = PlayerKnowledge.encounter(truth);
        assertEquals(seen, known.find("goon").isPresent(), "on the players' map");
        for (Encounter world : seen ? List.of(truth, known) : List.of(truth)) {
            Figure ana = world.figure("ana");
            Figure goon = world.figure("goon");
            for (Position position :
                    List.of(new Position(world.arena(), ana, goon), new Position(world.arena(), goon, ana))) {
                assertEquals(seen, position.inSight(), "seen");
                assertEquals(struck, position.outOfReach(1).isEmpty(), "struck");
            }
        }
        assertEquals(
                seen,
                fog(truth)
                        .sight()
                        .orElseThrow()
                        .cells()
                        .contains(truth.figure("goon").at()),
                "out of the fog");
    }

    @Test
    void aShutGateIsSeenThroughAndStopsBlows() {
        Segment gate = Segment.of(5, 3, 5, 4);
        Encounter shut = scene(wallWith(gate, GATE), new Cell(4, 3), new Cell(5, 3));
        assertMeet(shut, true, false);
        assertTrue(PlayerKnowledge.encounter(shut).board().walls().contains(new Wall(gate, GATE)));
        assertMeet(after(shut, new SetDoor(gate, Doors.State.LOCKED)), true, false);
        assertMeet(after(shut, new SetDoor(gate, Doors.State.OPEN)), true, true);
    }

    @ParameterizedTest
    @CsvSource({"4, 3, true", "5, 4, true", "6, 3, false", "6, 4, false"})
    void aFigureOnAWallThroughItsCellIsOnTheRoomierSide(int x, int y, boolean meet) {
        List<Wall> walls = both(chain(WALL, 5.5, 0, 5.5, 10), chain(WALL, 7, 0, 7, 10));
        assertMeet(scene(walls, new Cell(5, 3), new Cell(x, y)), meet, meet);
        assertMeet(scene(walls, new Cell(x, y), new Cell(5, 3)), meet, meet);
    }

    @Test
    void thePlayersMapKeepsACellOnItsSideThoughTheOtherIsUnseen() {
        List<Wall> walls = both(box(WALL, 3, 0, 5.5, 10), chain(WALL, 7, 0, 7, 10));
        Cell onTheWall = new Cell(5, 3);
        Encounter truth = scene(walls, onTheWall, new Cell(4, 3));
        assertEquals(
                truth.board().middle(onTheWall),
                PlayerKnowledge.encounter(truth).board().middle(onTheWall));
        assertMeet(truth, true, true);
    }

    @ParameterizedTest
    @CsvSource({
        "5.2, 3.6, 4.4, 3, 3, true",
        "5.2, 3.6, 4.4, 4, 4, true",
        "5, 4.1, 4.9, 3, 4, true",
        "5.2, 4.1, 4.9, 3, 3, false",
        "5, 4, 5, 3, 3, false"
    })
    void neighborsFightRoundTheJambOfAnOpenDoorBetweenThem(
            double x, double top, double bottom, int heroRow, int foeRow, boolean meet) {
        Segment door = Segment.of(x, top, x, bottom);
        Encounter shut = scene(wallWith(door, DOOR), new Cell(4, heroRow), new Cell(5, foeRow));
        assertMeet(shut, false, false);
        assertMeet(after(shut, new SetDoor(door, Doors.State.OPEN)), meet, meet);
    }

    @Test
    void aWallThatHidesTheDoorFromOneOfThemStillPartsThem() {
        Segment door = Segment.of(5.2, 3.6, 5.2, 4.4);
        List<Wall> walls = both(wallWith(door, DOOR), chain(WALL, 5.2, 3.6, 7, 3.6));
        assertMeet(
                after(scene(walls, new Cell(4, 3), new Cell(5, 3)), new SetDoor(door, Doors.State.OPEN)), false, false);
    }

    @ParameterizedTest
    @CsvSource({"OBJECT, 6", "OBJECT, 9", "FOLIAGE, 6", "FOLIAGE, 9"})
    void anObjectShowsButNobodyAndNothingInsideOrBehindIt(Wall.Kind kind, int foeColumn) {
        List<Wall> outline = box(kind, 5, 2, 8, 7);
        Encounter bare = scene(outline, new Cell(1, 4), new Cell(foeColumn, 4));
        assertMeet(bare, false, false);
        assertEquals(15, fog(bare).sight().orElseThrow().objects().getFirst().area(), 1e-9);
        Encounter filled = scene(both(outline, chain(DOOR, 6, 3, 7, 3)), new Cell(1, 4), new Cell(7, 5))
                .withLandmarks(List.of(new Landmark("Hoard", new Cell(6, 5), false, "")));
        assertEquals(Views.of(bare, Viewer.PLAYERS), Views.of(filled, Viewer.PLAYERS));
    }

    @Test
    void anObjectBehindAWallShowsOnlyOnceThePartyHasBeenThereAndThenDims() {
        List<Wall> walls = both(box(OBJECT, 5, 2, 6, 4), chain(WALL, 5, 0, 5, 10));
        Encounter outside = scene(walls, new Cell(4, 3), new Cell(13, 9));
        assertEquals(List.of(), fog(outside).area().objects());
        Encounter back =
                after(after(outside, new PlaceFigures("ana", new Cell(9, 3))), new PlaceFigures("ana", new Cell(4, 3)));
        assertEquals(1, fog(back).area().objects().size());
        assertEquals(List.of(), fog(back).sight().orElseThrow().objects());

        PlayerKnowledge.Memory memory = new PlayerKnowledge.Memory();
        for (Encounter state : List.of(outside, back, outside)) {
            assertEquals(PlayerKnowledge.encounter(state), memory.encounter(state));
        }
    }

    @Test
    void thePlayersRoutesAvoidAllOfAnObjectOnceItShows() {
        Encounter covered = scene(box(OBJECT, 3, 2, 12, 7), new Cell(0, 4), new Cell(13, 9))
                .withFog(new Fog(Fog.Mode.BRUSH, CellSet.of(new Block(0, 3, 1, 3)), Doors.CLOSED));
        Encounter shown = after(covered, new BrushFog(CellSet.of(new Block(1, 4, 2, 1)), true));
        PlayerKnowledge.Memory memory = new PlayerKnowledge.Memory();
        Cell behind = new Cell(12, 4);
        assertTrue(memory.encounter(covered)
                .arena()
                .steps(1)
                .cost(behind, Facing.W, true)
                .isPresent());
        assertTrue(memory.encounter(shown)
                .arena()
                .steps(1)
                .cost(behind, Facing.W, true)
                .isEmpty());
    }

    @Test
    void anOutlineThatNearlyMeetsItselfIsClosed() {
        List<Wall> walls = chain(OBJECT, 8, 4.2, 8, 7, 5, 7, 5, 2, 8, 2, 8, 4);
        assertEquals(
                15,
                fog(scene(walls, new Cell(1, 4), new Cell(13, 9)))
                        .area()
                        .objects()
                        .getFirst()
                        .area(),
                1e-9);
    }

    @Test
    void aCliffARoofAndAThicketFromWithinAreNoObjects() {
        List<Wall> cliff = chain(OBJECT, 9, 0, 5, 4, 9, 10);
        List<Wall> roofed = both(box(OBJECT, 4.8, 1.8, 9.2, 7.2), box(WALL, 5, 2, 9, 7));
        for (List<Wall> walls : List.of(cliff, roofed, box(FOLIAGE, 0.2, 2, 4, 7))) {
            Encounter truth = scene(walls, new Cell(1, 4), new Cell(13, 9));
            assertEquals(List.of(), fog(truth).area().objects());
            assertFalse(
                    PlayerKnowledge.encounter(truth).board().walls().stream().anyMatch(Wall::isOutline));
        }
    }
}
