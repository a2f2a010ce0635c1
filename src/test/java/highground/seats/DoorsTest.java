package highground.seats;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import highground.board.Board;
import highground.board.Doors;
import highground.board.Layout;
import highground.board.Material;
import highground.board.Tile;
import highground.board.Wall;
import highground.combat.Encounter;
import highground.combat.commands.Act;
import highground.combat.commands.PlaceFigures;
import highground.combat.commands.SetDoor;
import highground.combat.figure.Side;
import highground.combat.game.Ruleset;
import highground.combat.secrets.SetFogMode;
import highground.combat.seen.Fog;
import highground.combat.space.DoorReach;
import highground.forms.Action;
import highground.forms.Values;
import highground.geometry.Cell;
import highground.geometry.Facing;
import highground.geometry.Segment;
import highground.rules.cinematic.Cinematic;
import highground.rules.open.OpenTable;
import highground.table.Fights;
import highground.table.Table;
import highground.table.Twins;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** B14. */
class DoorsTest {
    private static final Segment NORTH = Segment.of(12, 3, 12, 4);
    private static final Segment LOCKED = Segment.of(12, 8, 12, 9);

    private Table table;
    private Sitter gm;
    private Sitter players;

    private void open(Ruleset game) {
        Board board = Board.of(24, 12, (_, _) -> Tile.of(Material.STONE))
                .withWalls(List.of(
                        new Wall(Segment.of(12, 0, 12, 3), Wall.Kind.WALL),
                        new Wall(NORTH, Wall.Kind.DOOR),
                        new Wall(Segment.of(12, 4, 12, 8), Wall.Kind.WALL),
                        new Wall(LOCKED, Wall.Kind.DOOR),
                        new Wall(Segment.of(12, 9, 12, 12), Wall.Kind.WALL),
                        new Wall(Segment.of(9, 3, 12, 3), Wall.Kind.WALL)));
        table = Sitter.table(Fights.play(
                Encounter.on("Doors", game, Layout.of(board))
                        .withFigures(List.of(
                                Fights.figure(
                                        "Ana",
                                        Side.PARTY,
                                        5,
                                        5,
                                        Facing.E,
                                        Values.of("dexterity", 5).with("physical", 5)),
                                Fights.figure("Bo", Side.PARTY, 3, 6, Facing.E, Values.NONE),
                                Fights.figure("Orc", Side.FOES, 1, 1, Facing.W, Values.NONE))),
                new SetFogMode(Fog.Mode.SIGHT),
                new SetDoor(LOCKED, Doors.State.LOCKED)));
        Seats seats = new Seats(table, Runnable::run);
        gm = new Sitter(seats, Seat.gm());
        players = new Sitter(seats, Seat.tableMode());
    }

    static List<Ruleset> games() {
        return Twins.GAMES;
    }

    @ParameterizedTest
    @MethodSource("games")
    void fromAfarNoDoorOpensAndNoneSaysThatItIsLocked(Ruleset game) {
        open(game);
        assertEquals("Move next to the door first.", players.tapsDoor(NORTH));
        assertEquals("Move next to the door first.", players.tapsDoor(LOCKED));
        assertEquals(0, table.revision());
    }

    @ParameterizedTest
    @MethodSource("games")
    void nextToItADoorOpensOrProvesLocked(Ruleset game) {
        open(game);
        players.drags("ana", new Cell(11, 4));
        assertEquals("", players.tapsDoor(NORTH));
        assertEquals(Doors.State.OPEN, table.truth().layout().doors().state(NORTH));
        players.drags("ana", new Cell(11, 8));
        assertEquals("The door is locked.", players.tapsDoor(LOCKED));
        assertEquals("Move next to the door first.", players.tapsDoor(NORTH));
    }

    @Test
    void nobodyReachesADoorThroughAWall() {
        open(new Cinematic());
        gm.seat.send(new PlaceFigures("ana", new Cell(11, 2)));
        assertEquals("Move next to the door first.", players.tapsDoor(NORTH));
    }

    @ParameterizedTest
    @MethodSource("games")
    void inAFightItTakesTheFiguresOwnTurnButTheGmNeedsNone(Ruleset game) {
        assumeFalse(game instanceof OpenTable, "It judges no turns");
        open(game);
        players.drags("bo", new Cell(11, 3));
        gm.seat.send(new Act(Action.of(Action.START, "").with("initiative", Values.of("ana", 99))));
        assertEquals("Bo can work the door on their own turn.", players.tapsDoor(NORTH));
        assertEquals("", gm.tapsDoor(NORTH));
        players.movesOn();
        assertEquals("", players.tapsDoor(NORTH));
        assertEquals(Doors.State.CLOSED, table.truth().layout().doors().state(NORTH));
    }

    @Test
    void aFigureOnASlantedWallReachesTheDoorInIt() {
        Segment door = Segment.of(4, 4, 4.9, 4.9);
        Layout layout = Layout.of(Board.blank(10, 10, Material.STONE)
                .withWalls(List.of(
                        new Wall(Segment.of(0, 0, 4, 4), Wall.Kind.WALL),
                        new Wall(door, Wall.Kind.DOOR),
                        new Wall(Segment.of(4.9, 4.9, 10, 10), Wall.Kind.WALL))));
        assertTrue(DoorReach.reaches(layout, Fights.figure("Ana", Side.PARTY, 5, 5, Facing.N, Values.NONE), door));
        assertFalse(DoorReach.reaches(layout, Fights.figure("Ana", Side.PARTY, 6, 6, Facing.N, Values.NONE), door));
    }
}
