package highground.combat.edits;

import static highground.combat.edits.Sketch.rectangle;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import highground.board.Prop;
import highground.geometry.Cell;
import java.util.List;
import org.junit.jupiter.api.Test;

class BuildSlopeTest {
    private static Sketch ledge(int levels) {
        return new Sketch(8, 4).apply(new Paint(rectangle(5, 0, 3, 4), new TileChange.Lift(levels)));
    }

    private static BuildSlope stairs(int fromX, int toX) {
        return new BuildSlope(new Cell(fromX, 1), new Cell(toX, 1), Prop.STAIRS);
    }

    @Test
    void upOrDownOntoTheLedgeOrJustShortOfItGiveTheSameStairs() {
        for (BuildSlope stroke : List.of(stairs(2, 5), stairs(5, 2), stairs(2, 4), stairs(4, 2))) {
            Sketch sketch = ledge(4).apply(stroke);
            assertEquals(List.of(0, 0, 1, 2, 3, 4, 4, 4), sketch.groundAlong(1), stroke.toString());
            assertEquals(3, sketch.count(tile -> tile.prop() == Prop.STAIRS));
            assertEquals("Built stairs from 0 m to 2 m", sketch.caption());
        }
    }

    @Test
    void aTapBelowACliffMakesStairsThatCanBeWalked() {
        Sketch sketch = ledge(8);
        assertFalse(sketch.walkable(0, 0, 7, 0));
        assertEquals(List.of(0, 0, 2, 4, 6, 8, 8, 8), sketch.apply(stairs(4, 4)).groundAlong(1));
        assertTrue(sketch.walkable(0, 0, 7, 0));
    }

    @Test
    void aStrokeAlongTheLedgeMakesWideStairs() {
        Sketch sketch = ledge(4).apply(new BuildSlope(new Cell(4, 0), new Cell(4, 2), Prop.RAMP));
        assertEquals(3, sketch.count(tile -> tile.prop() == Prop.RAMP && tile.ground() == 2));
    }

    @Test
    void flatGroundAndLackOfRoomAreExplained() {
        assertTrue(ledge(4).refusal(stairs(0, 2)).startsWith("Stairs and ramps join two heights."));
        assertEquals(
                "That rise takes 9 cells of stairs, and there is no room for them.",
                ledge(20).refusal(stairs(3, 5)));
    }
}
