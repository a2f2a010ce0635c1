package highground.ui.tablet;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import highground.app.Games;
import highground.board.Backdrop;
import highground.geometry.Cell;
import highground.geometry.Point;
import highground.importers.MapFiles;
import highground.importers.OpenedMap;
import highground.importers.picture.PictureGrid;
import highground.importers.picture.SetGrid;
import highground.pictures.MapArt;
import highground.pictures.PictureStore;
import highground.pictures.TestPictures;
import highground.ui.tablet.editor.EditorBar;
import highground.ui.tablet.opening.OpeningPanel;
import highground.ui.tablet.opening.PictureFinder;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.geometry.Point2D;
import javafx.scene.Parent;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OpeningTest extends TabletRig {
    @TempDir
    Path maps;

    /** Its squares are taken for 100 pixels. */
    private void openPicture() throws Exception {
        openPicture(TestPictures.png(1200, 800), () -> {});
        untilGridIs("No square grid was found");
    }

    /** Its squares are taken for 100 pixels, and are 80. */
    private void openRuledPicture(Runnable beforeItIsMeasured) throws Exception {
        openPicture(new MapArt(1200, 800).ruled(80, 0x60000000).as("png"), beforeItIsMeasured);
    }

    private void untilGridIs(String words) {
        until(() -> scene.lookup("#gridWords") instanceof Label label
                && label.getText().contains(words));
    }

    private void openPicture(byte[] picture, Runnable beforeItIsMeasured) throws Exception {
        Path file = Files.write(maps.resolve("the-far_field.png"), picture);
        OpenedMap map = new MapFiles(Games.all(), new PictureStore(folder.resolve("pictures"))).open(file);
        launch(map.encounter());
        PictureFinder finder = new PictureFinder(tablet.seat(), () -> "field", home.pictures(), tablet.panels());
        run(() -> {
            new OpeningPanel(
                            tablet.seat(),
                            tablet.panels(),
                            tablet.mapTools(),
                            home.pictures(),
                            finder,
                            () -> EditorBar.showHeights(tablet.seat(), tablet.panels(), tablet.mapTools()),
                            () -> {},
                            () -> {},
                            map)
                    .show();
            beforeItIsMeasured.run();
        });
    }

    private int gridLines() {
        return ask(() ->
                ((Parent) scene.lookup("#grid-lines")).getChildrenUnmodifiable().size());
    }

    private Point2D at(double x, double y) {
        return ask(() ->
                scene.getRoot().localToScreen(tablet.mapTools().map().camera().toScene(new Point(x, y))));
    }

    @Test
    void aGuessedGridIsShownCorrectedByABoxAndLeadsOnToHeights() throws Exception {
        openPicture();
        assertShows("12 × 8 squares");
        assertEquals(13 + 9, gridLines());

        tap("Fix the grid");
        drag(at(1.62, 0.79), at(3.98, 3.21));
        Backdrop picture = now().board().backdrop().orElseThrow();
        assertEquals(15, picture.columns(), 1e-9);
        assertEquals(10, picture.rows(), 1e-9);
        assertEquals(16 + 11, gridLines());

        tap("Done");
        tap("Paint heights");
        assertEquals(0, gridLines());
        drag(at(new Cell(3, 3)), at(new Cell(5, 5)));
        assertTrue(now().board().tile(4, 4).ground() > 0);
    }

    @Test
    void theMapShowsUnderItsGuessAndThenGetsTheMeasuredGrid() throws Exception {
        openRuledPicture(
                () -> assertEquals(12, tablet.seat().encounter().board().columns()));

        untilGridIs("80 pixels a square");
        assertShows("15 × 10 squares");
        assertEquals(16 + 11, gridLines());
    }

    @Test
    void theMeasuredGridIsLaidAfterThePanelIsClosed() throws Exception {
        openRuledPicture(() -> tablet.panels().closePanel());

        until(() -> tablet.seat().encounter().board().columns() == 15);
        assertEquals(0, gridLines());
    }

    @Test
    void aGridThatWasSetMeanwhileStaysUntilTheMeasuredOneIsAskedFor() throws Exception {
        openRuledPicture(() -> tablet.seat().send(new SetGrid(PictureGrid.of(200))));

        until(() -> scene.lookup("#measuredGrid").isVisible());
        assertShows("Set by you");
        assertEquals(6, now().board().columns());

        tap("Use the picture’s grid");
        assertEquals(15, now().board().columns());
    }

    @Test
    void aTidiedTitleIsOfferedAndATypedOneIsKeptWhenThePanelCloses() throws Exception {
        openPicture();
        TextField title = ask(() -> (TextField) scene.lookup("#map-title"));
        assertEquals("The Far Field", ask(title::getText));

        run(() -> title.setText("Ambush"));
        assertEquals("The Far Field", now().name());
        tap("Keep it flat");
        assertEquals("Ambush", now().name());

        restart();
        assertEquals("Ambush", now().name());
    }

    @Test
    void aShortReportNeedsNoScrolling() throws Exception {
        openPicture();

        assertFalse(ask(() -> {
            ScrollPane scroll = (ScrollPane) scene.lookup("#drawer .scroll-pane");
            return scroll.getContent().getLayoutBounds().getHeight()
                    > scroll.getViewportBounds().getHeight() + 1;
        }));
    }
}
