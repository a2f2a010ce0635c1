package highground.combat.edits;

import static highground.combat.edits.Sketch.brush;
import static highground.combat.edits.Sketch.rectangle;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import highground.board.Doors;
import highground.board.Material;
import highground.board.Prop;
import highground.board.Terrain;
import highground.board.Wall;
import highground.combat.commands.SetDoor;
import highground.geometry.Block;
import highground.geometry.Cell;
import highground.geometry.Meters;
import highground.geometry.Point;
import highground.geometry.Segment;
import java.util.List;
import org.junit.jupiter.api.Test;

class PaintTest {
    private static final TileChange SAND = new TileChange.Ground(Material.SAND);
    private final Sketch sketch = new Sketch(8, 6);

    @Test
    void aFastBrushLeavesNoGapsAndStopsAtTheEdge() {
        sketch.apply(new Paint(brush(-3, 2.5, 20, 2.5), SAND));
        assertEquals(8, sketch.count(tile -> tile.material() == Material.SAND));
        assertEquals("Painted sand", sketch.caption());
    }

    @Test
    void aWideBrushIsRound() {
        assertEquals(
                21,
                new Area.Brush(List.of(new Point(3.2, 3.2)), 5)
                        .on(sketch.board())
                        .cells()
                        .size());
    }

    @Test
    void aFillStaysInItsRoomEvenWithTheDoorOpenAndGoesUnderProps() {
        sketch.apply(
                new DrawRoom(new Block(1, 1, 3, 3), Material.GRASS),
                new TapWall(new Point(4, 2.5), Wall.Kind.DOOR),
                new SetDoor(Segment.of(4, 2, 4, 3), Doors.State.OPEN),
                new Paint(Area.Brush.at(new Cell(1, 1)), new TileChange.Thing(Prop.CRATE)),
                new Paint(new Area.Fill(new Cell(2, 2)), SAND));
        assertEquals(9, sketch.count(tile -> tile.material() == Material.SAND));
        assertEquals(Prop.CRATE, sketch.board().tile(1, 1).prop());
    }

    @Test
    void aFillStopsAtALedge() {
        sketch.apply(
                new Paint(rectangle(0, 0, 2, 6), new TileChange.Lift(2)),
                new Paint(new Area.Fill(new Cell(0, 0)), SAND));
        assertEquals(12, sketch.count(tile -> tile.material() == Material.SAND));
    }

    @Test
    void waterIsRoughUntilItIsPaintedOver() {
        sketch.apply(
                new Paint(rectangle(0, 0, 2, 1), new TileChange.Ground(Material.WATER)),
                new Paint(rectangle(1, 0, 1, 1), SAND));
        assertEquals(Terrain.ROUGH, sketch.board().tile(0, 0).terrain());
        assertEquals(Terrain.OPEN, sketch.board().tile(1, 0).terrain());
    }

    @Test
    void planksBridgeAPit() {
        sketch.apply(new Paint(rectangle(3, 0, 2, 6), new TileChange.Going(Terrain.PIT)));
        assertFalse(sketch.walkable(0, 0, 7, 0));
        sketch.apply(new Paint(brush(2.5, 3.5, 5.5, 3.5), new TileChange.Ground(Material.WOOD)));
        assertTrue(sketch.walkable(0, 0, 7, 0));
    }

    @Test
    void whatBlocksGoesRoundAFigure() {
        sketch.with("Ana", 1, 0).apply(new Paint(rectangle(0, 0, 3, 1), new TileChange.Going(Terrain.PIT)));
        assertEquals(2, sketch.count(tile -> tile.terrain() == Terrain.PIT));
        assertEquals(
                "Ana stands there.", sketch.refusal(new Paint(rectangle(1, 0, 1, 1), new TileChange.Thing(Prop.TREE))));
        sketch.apply(new Paint(rectangle(1, 0, 1, 1), new TileChange.Thing(Prop.TABLE)));
        assertEquals(Meters.of(1), sketch.board().tile(1, 0).height());
    }

    @Test
    void aStrokeThatCrossesItselfRaisesOnce() {
        sketch.apply(new Paint(
                new Area.Brush(List.of(new Point(0.5, 0.5), new Point(3.5, 0.5), new Point(0.5, 0.5)), 1),
                new TileChange.Lift(2)));
        assertEquals(List.of(2, 2, 2, 2, 0, 0, 0, 0), sketch.groundAlong(0));
        assertEquals("Raised the ground by 1 m", sketch.caption());
        sketch.apply(new Paint(rectangle(3, 0, 2, 1), new TileChange.Level(-3)));
        assertEquals(List.of(2, 2, 2, -3, -3, 0, 0, 0), sketch.groundAlong(0));
    }

    @Test
    void aStrokeThatChangesNothingIsNoStepOfUndo() {
        assertEquals("That is off the map.", sketch.refusal(new Paint(rectangle(9, 9, 2, 2), SAND)));
        assertEquals(
                "That changes nothing here.",
                sketch.refusal(new Paint(rectangle(0, 0, 2, 2), new TileChange.Ground(Material.GRASS))));
    }
}
