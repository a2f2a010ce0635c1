package highground.importers.watabou;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import highground.board.Board;
import highground.board.Landmark;
import highground.board.Material;
import highground.board.Terrain;
import highground.board.Tile;
import highground.board.Wall;
import highground.combat.seen.Fog;
import highground.geometry.Cell;
import highground.geometry.Segment;
import highground.importers.MapFolder;
import highground.importers.OpenedMap;
import highground.rules.cinematic.Cinematic;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

public class WatabouTest extends MapFolder {
    /** Two rooms, and between them a door cell that is [2, 1] on the board. */
    public static String dungeon(int doorType) {
        return """
                {'version': '1.2.4b', 'title': 'Damp Cellar', 'story': 'It drips.',
                 'rects': [{'x': -2, 'y': -1, 'w': 2, 'h': 3}, {'x': 0, 'y': 0, 'w': 1, 'h': 1}, {'x': 1, 'y': -2, 'w': 5, 'h': 5, 'rotunda': true}],
                 'doors': [{'x': 0, 'y': 0, 'dir': {'x': 1, 'y': 0}, 'type': %d}],
                 'columns': [{'x': -1, 'y': 0}], 'water': [{'x': 3, 'y': 0}],
                 'notes': [{'text': 'A rusty key.', 'ref': '1', 'pos': {'x': -1.5, 'y': 1.5}}]}""".formatted(doorType);
    }

    private static boolean barred(OpenedMap map, Cell from, Cell to) {
        return board(map).walls().stream()
                .anyMatch(wall -> map.encounter().layout().stopsMovement(wall)
                        && wall.line().touches(Segment.between(from, to)));
    }

    @Test
    void everythingIsShiftedByTheSmallestCoordinatesAndWalledIn() throws Exception {
        OpenedMap map = open(dungeon(0));
        Board board = board(map);

        assertSize(8, 5, board);
        assertEquals("Damp Cellar", map.encounter().name());
        assertFalse(map.pictureIsMissing());
        assertEquals(Terrain.SOLID, board.tile(2, 1).terrain());
        assertEquals(Tile.of(Material.WATER).withTerrain(Terrain.ROUGH), board.tile(5, 2));
        for (Cell cell : board.block().cells()) {
            for (Cell next : List.of(cell.plus(1, 0), cell.plus(0, 1), cell.plus(-1, 0), cell.plus(0, -1))) {
                if (board.tile(cell).terrain().passable()) {
                    assertEquals(
                            !board.contains(next) || !board.tile(next).terrain().passable(),
                            barred(map, cell, next),
                            cell + " to " + next);
                }
            }
        }
    }

    @Test
    void aRotundaLosesItsCornersAndAPillarBarsOnlyTheDiagonal() throws Exception {
        OpenedMap map = open(dungeon(0));

        assertEquals(Terrain.SOLID, board(map).tile(7, 0).terrain());
        assertEquals(Terrain.OPEN, board(map).tile(6, 0).terrain());
        assertTrue(barred(map, new Cell(0, 1), new Cell(1, 2)));
    }

    @ParameterizedTest
    @CsvSource({"0,", "1, DOOR", "2,", "3,", "4, GATE", "5, DOOR", "6, SECRET", "7, DOOR", "8,", "9,", "42,"})
    void eachTypeOfDoorHasItsBarrierOnTheEdgeOfItsCell(int type, Wall.Kind kind) throws Exception {
        assertEquals(
                kind == null ? List.of() : List.of(wall(kind, 2, 2, 2, 3)),
                board(open(dungeon(type))).walls().stream()
                        .filter(wall -> wall.kind() != Wall.Kind.WALL)
                        .toList());
    }

    @Test
    void onTheTableItLiesUnderThePartysSight() throws Exception {
        assertEquals(
                Fog.Mode.SIGHT, open(dungeon(1)).forTable(new Cinematic()).fog().mode());
    }

    @Test
    void notesHaveNoNameThatARollCouldFind() throws Exception {
        assertEquals(
                List.of(
                        new Landmark("", new Cell(0, 3), true, "1. A rusty key."),
                        new Landmark("", new Cell(2, 2), true, "It drips.")),
                open(dungeon(1)).encounter().landmarks());
    }

    @Test
    void aDungeonWithoutRoomsOrWithTooLargeOnesIsRefused() {
        assertEquals("map.json: the dungeon has no rooms.", refusal("{'rects': [], 'doors': []}"));
        assertTrue(refusal("{'rects': [{'x': 0, 'y': 0, 'w': 90000, 'h': 90000}], 'doors': []}")
                .contains("the limit is 500 a side"));
    }
}
