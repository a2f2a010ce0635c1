package highground.ui.map;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import highground.board.Board;
import highground.board.Layout;
import highground.board.Material;
import highground.geometry.Block;
import highground.geometry.CellSet;
import highground.paint.FogPainter;
import highground.paint.Landscape;
import highground.paint.Patch;
import highground.paint.Scenery;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.scene.Group;
import javafx.scene.image.ImageView;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.testfx.api.FxToolkit;
import org.testfx.util.WaitForAsyncUtils;

/** What stays on the players' screen between a change and the repainting that follows it. */
class GroundSquaresTest {

    private static final Layout MEADOW = Layout.of(Board.blank(40, 8, Material.GRASS));
    private static final Patch FIRST = new Patch(32, 0, 0, 256, 256);

    private final Landscape lifted = exploredTo(8);
    private final Landscape covered = exploredTo(3);
    private final GroundSquares squares = new GroundSquares();

    @BeforeAll
    static void startJavaFx() throws Exception {
        FxToolkit.registerPrimaryStage();
    }

    private static Landscape exploredTo(int columns) {
        CellSet explored = CellSet.of(new Block(0, 0, columns, 8));
        return new Landscape(
                new Scenery(MEADOW, false, false),
                Optional.of(new FogPainter(MEADOW, explored, explored, List.of(), List.of(), List.of(), false)),
                Optional.empty());
    }

    private void mount(Landscape paintedFrom, Landscape now) {
        WaitForAsyncUtils.waitForAsyncFx(
                60_000, () -> squares.mount(paintedFrom.paint(List.of(FIRST), Map.of()), paintedFrom, now));
    }

    private int colorOfColumn(int column) {
        ImageView view = (ImageView) ((Group) squares.node()).getChildren().getFirst();
        return view.getImage().getPixelReader().getArgb(column * 32 + 16, 100);
    }

    @Test
    void fogThatComesBackCoversBeforeAnythingIsRepainted() {
        mount(lifted, lifted);
        assertNotEquals(mistOfColumn(5), colorOfColumn(5));
        assertFalse(squares.lacks(FIRST));

        WaitForAsyncUtils.waitForAsyncFx(60_000, () -> squares.follow(lifted, covered));

        assertEquals(mistOfColumn(5), colorOfColumn(5));
        assertNotEquals(mistOfColumn(1), colorOfColumn(1));
        assertTrue(squares.lacks(FIRST));
    }

    @Test
    void aSquareThatWasPaintedBeforeAnUndoArrivesCovered() {
        mount(lifted, covered);

        assertEquals(mistOfColumn(5), colorOfColumn(5));
        assertTrue(squares.lacks(FIRST));
    }

    private static int mistOfColumn(int column) {
        return exploredTo(0).paint(List.of(FIRST)).get(FIRST)[100 * 256 + column * 32 + 16];
    }

    @Test
    void unexploredGroundIsNothingButMist() {
        Patch far = new Patch(32, 768, 0, 256, 256);

        assertArrayEquals(
                lifted.fog().orElseThrow().paint(far),
                lifted.paint(List.of(far)).get(far));
        assertTrue(Arrays.stream(lifted.fog().orElseThrow().paint(far)).allMatch(pixel -> pixel >>> 24 == 255));
    }
}
