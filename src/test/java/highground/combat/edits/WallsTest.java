package highground.combat.edits;

import static highground.combat.edits.Sketch.brush;
import static highground.combat.edits.Sketch.rectangle;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import highground.board.Board;
import highground.board.Doors;
import highground.board.Landmark;
import highground.board.Layout;
import highground.board.Material;
import highground.board.Prop;
import highground.board.Tile;
import highground.board.Wall;
import highground.combat.Encounter;
import highground.combat.commands.SetDoor;
import highground.combat.commands.TryDoor;
import highground.geometry.Block;
import highground.geometry.Cell;
import highground.geometry.Point;
import highground.geometry.Segment;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class WallsTest {
    private final Sketch sketch = new Sketch(12, 8);

    private Sketch walled() {
        return sketch.apply(new DrawWall(Segment.of(0, 3, 12, 3), Wall.Kind.WALL));
    }

    @Test
    void aDoorDrawnOnAWallCutsIt() {
        walled().apply(new DrawWall(Segment.of(6, 3, 4, 3), Wall.Kind.DOOR));
        assertEquals(List.of(Segment.of(0, 3, 4, 3), Segment.of(6, 3, 12, 3)), sketch.lines(Wall.Kind.WALL));
        assertFalse(sketch.walkable(4, 0, 4, 7));
        sketch.apply(new TryDoor(Segment.of(6, 3, 4, 3), true));
        assertTrue(sketch.walkable(4, 0, 4, 7));
    }

    @Test
    void anUnsteadyWindowIsPulledIntoItsWall() {
        walled().apply(new DrawWall(Segment.of(4.2, 3.3, 5.9, 2.8), Wall.Kind.WINDOW));
        assertEquals(List.of(Segment.of(4.2, 3, 5.9, 3)), sketch.lines(Wall.Kind.WINDOW));
        assertEquals(2, sketch.lines(Wall.Kind.WALL).size());
    }

    @Test
    void aTapMakesADoorOneCellWide() {
        walled().apply(new TapWall(new Point(7.7, 3.4), Wall.Kind.DOOR));
        assertEquals(List.of(Segment.of(7, 3, 8, 3)), sketch.lines(Wall.Kind.DOOR));
        assertEquals("Drew a door", sketch.caption());
    }

    @Test
    void aDoorInASlantedWallLeavesNoSlit() {
        sketch.apply(
                new DrawWall(Segment.of(0, 0.3, 12, 7.4), Wall.Kind.WALL),
                new TapWall(new Point(6.4, 4), Wall.Kind.DOOR));
        Segment door = sketch.lines(Wall.Kind.DOOR).getFirst();
        assertEquals(door.from(), sketch.lines(Wall.Kind.WALL).getFirst().to());
        assertEquals(door.to(), sketch.lines(Wall.Kind.WALL).getLast().from());
    }

    @Test
    void aTapChangesTheKindAndANewSecretDoorIsShutAndUnfound() {
        Segment door = Segment.of(7, 3, 8, 3);
        walled().apply(
                        new TapWall(door.at(0.5), Wall.Kind.SECRET),
                        new SetDoor(door, Doors.State.OPEN),
                        new TapWall(door.at(0.5), Wall.Kind.DOOR),
                        new TapWall(door.at(0.5), Wall.Kind.SECRET));
        assertEquals("Made a door a secret door", sketch.caption());
        assertEquals(Doors.CLOSED, sketch.encounter.layout().doors());
    }

    @Test
    void neighboringRoomsShareAWallAndKeepItsDoor() {
        sketch.apply(
                new DrawRoom(new Block(1, 1, 4, 4), Material.WOOD),
                new TapWall(new Point(5, 2.5), Wall.Kind.DOOR),
                new DrawRoom(new Block(5, 2, 4, 4), Material.STONE));
        assertEquals(
                16 + 16 - 3,
                sketch.board().walls().stream()
                        .mapToDouble(wall -> wall.line().length())
                        .sum());
        sketch.apply(new TryDoor(Segment.of(5, 2, 5, 3), true));
        assertTrue(sketch.walkable(1, 1, 8, 5));
        assertFalse(sketch.walkable(1, 1, 0, 0));
    }

    @Test
    void aRoomClearsTreesAndKeepsFurniture() {
        sketch.apply(
                new Paint(rectangle(1, 1, 1, 1), new TileChange.Thing(Prop.TREE)),
                new Paint(rectangle(2, 1, 1, 1), new TileChange.Thing(Prop.TABLE)),
                new DrawRoom(new Block(1, 1, 3, 3), Material.WOOD));
        assertEquals(Tile.of(Material.WOOD), sketch.board().tile(1, 1));
        assertEquals(Prop.TABLE, sketch.board().tile(2, 1).prop());
    }

    @Test
    void theEraserOpensAGapAndSparesTheCrateBesideIt() {
        walled().apply(
                        new Paint(rectangle(4, 3, 1, 1), new TileChange.Thing(Prop.CRATE)),
                        new Erase(brush(4.3, 3.1, 5.6, 3.1), Erase.What.WALLS_AND_THINGS));
        assertEquals(List.of(Segment.of(0, 3, 4, 3), Segment.of(6, 3, 12, 3)), sketch.lines(Wall.Kind.WALL));
        assertEquals(Prop.CRATE, sketch.board().tile(4, 3).prop());
        sketch.apply(new Erase(Area.Brush.at(new Cell(4, 3)), Erase.What.WALLS_AND_THINGS));
        assertEquals(Tile.of(Material.GRASS), sketch.board().tile(4, 3));
    }

    @Test
    void erasingEverythingInARoomRestoresTheMapAndForgetsItsDoor() {
        Encounter blank = sketch.encounter;
        sketch.apply(
                new DrawRoom(new Block(1, 1, 4, 4), Material.WOOD),
                new TapWall(new Point(5, 2.5), Wall.Kind.DOOR),
                new SetDoor(Segment.of(5, 2, 5, 3), Doors.State.OPEN),
                new Paint(rectangle(2, 2, 2, 2), new TileChange.Lift(3)),
                new SetLandmark(new Landmark("Dais", new Cell(2, 2), false, "")),
                new Erase(rectangle(1, 1, 4, 4), Erase.What.EVERYTHING));
        assertEquals(blank, sketch.encounter);
    }

    @Test
    void aWallEndsAtTheMapsEdge() {
        sketch.apply(new DrawWall(Segment.of(-5, 2, 40, 2), Wall.Kind.LOW));
        assertEquals(List.of(Segment.of(0, 2, 12, 2)), sketch.lines(Wall.Kind.LOW));
        assertEquals("That is off the map.", sketch.refusal(new DrawWall(Segment.of(-5, -1, 40, -1), Wall.Kind.LOW)));
    }

    @Test
    void theWallAfterTheLastIsRefused() {
        Sketch large = new Sketch(500, 500);
        List<Wall> walls = IntStream.range(0, Board.MAX_WALLS)
                .mapToObj(i -> new Wall(
                        Segment.of(i % 500, Math.floorDiv(i, 500), i % 500 + 1, Math.floorDiv(i, 500)), Wall.Kind.WALL))
                .toList();
        large.encounter = large.encounter.withLayout(Layout.of(large.board().withWalls(walls)));
        assertEquals(
                "A map holds at most 50,000 walls.",
                large.refusal(new DrawWall(Segment.of(1, 400, 5, 400), Wall.Kind.WALL)));
        large.apply(new TapWall(new Point(3.5, 3), Wall.Kind.DOOR));
        assertEquals(Board.MAX_WALLS, large.board().walls().size());
    }
}
