package highground.combat.edits;

import static highground.combat.edits.Sketch.rectangle;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import highground.board.Daylight;
import highground.board.Landmark;
import highground.board.Light;
import highground.board.Mark;
import highground.board.Material;
import highground.board.Tile;
import highground.board.Wall;
import highground.combat.Encounter;
import highground.geometry.Block;
import highground.geometry.Cell;
import highground.geometry.Facing;
import highground.geometry.Meters;
import highground.geometry.Point;
import highground.geometry.Segment;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class MapSettingsTest {
    private final Sketch sketch = new Sketch(10, 10);

    @Test
    void growingAndShrinkingBackGivesTheSameMap() {
        sketch.apply(
                new DrawRoom(new Block(6, 6, 4, 4), Material.WOOD),
                new SetMapLight(Light.BRIGHT, Daylight.DUSK),
                new SetCellWidth(Meters.of(2)));
        Encounter before = sketch.encounter;
        sketch.apply(new ResizeMap(500, 500));
        assertEquals(Tile.of(Material.GRASS), sketch.board().tile(499, 499));
        assertEquals(before, sketch.apply(new ResizeMap(10, 10)).encounter);
    }

    @Test
    void shrinkingCutsWallsAndDropsWhatLayBeyond() {
        sketch.apply(
                new DrawWall(Segment.of(2, 2, 9, 2), Wall.Kind.WALL),
                new DrawWall(Segment.of(8, 4, 8, 5), Wall.Kind.DOOR),
                new SetLandmark(new Landmark("Well", new Cell(8, 8), false, "")),
                new ResizeMap(5, 10));
        assertEquals(
                List.of(new Wall(Segment.of(2, 2, 5, 2), Wall.Kind.WALL)),
                sketch.board().walls());
        assertEquals(List.of(), sketch.encounter.landmarks());
    }

    @Test
    void limitsAreRefusedInWords() {
        assertEquals("A map is 1 to 500 cells each way, not 501 × 10.", sketch.refusal(new ResizeMap(501, 10)));
        assertEquals("A map is 1 to 500 cells each way, not 10 × 0.", sketch.refusal(new ResizeMap(10, 0)));
        assertEquals("A cell is 0.5 m to 5 m wide.", sketch.refusal(new SetCellWidth(Meters.of(5.5))));
        assertEquals(
                "Ana would be off the map. Move them first.",
                sketch.with("Ana", 9, 0).refusal(new ResizeMap(9, 10)));
    }

    @Test
    void aNewScaleChangesWhatAStepCosts() {
        assertTrue(sketch.walkable(0, 0, 1, 0));
        sketch.apply(new SetCellWidth(Meters.of(2)), new Paint(rectangle(5, 5, 1, 1), new TileChange.Lift(1)));
        assertEquals(
                Optional.of(Meters.of(2)), sketch.encounter.arena().steps(1).cost(new Cell(0, 0), Facing.E, true));
    }

    @Test
    void aLandmarkIsNamedEditedHiddenAndRemoved() {
        Cell at = new Cell(3, 3);
        assertEquals(
                "Pinned “Landmark 1”",
                sketch.apply(new SetLandmark(new Landmark(" ", at, false, ""))).caption());
        Landmark well = new Landmark("../<b>井戸</b>", at, false, "Dry.");
        sketch.apply(new SetLandmark(well), new SetLandmark(well.withHidden(true)));
        assertEquals("Hid “../<b>井戸</b>”", sketch.caption());
        assertEquals(List.of(well.withHidden(true)), sketch.encounter.landmarks());
        assertEquals(List.of(), sketch.apply(new RemoveLandmark(at)).encounter.landmarks());
    }

    @Test
    void aNoteWithoutANameIsAlwaysHidden() {
        Landmark note = new Landmark("", new Cell(3, 3), false, "The floor creaks.");
        assertEquals("Pinned a note", sketch.apply(new SetLandmark(note)).caption());
        assertEquals(List.of(note.withHidden(true)), sketch.encounter.landmarks());
    }

    @Test
    void marksAreAddedAndCleared() {
        Mark circle = new Mark(Mark.Shape.CIRCLE, List.of(new Point(2.5, 2.5), new Point(4.5, 2.5)));
        assertEquals(
                List.of(circle), sketch.apply(new AddMark(circle)).encounter.marks());
        assertEquals(
                List.of(), sketch.apply(new ClearMarks(List.of())).encounter.marks());
        assertEquals("There are no marks to clear.", sketch.refusal(new ClearMarks(List.of())));
        assertEquals(
                "Drag to draw a cone.",
                sketch.refusal(new AddMark(new Mark(Mark.Shape.CONE, List.of(new Point(1, 1), new Point(1, 1))))));
    }
}
