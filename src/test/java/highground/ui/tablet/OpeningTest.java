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
import highground.pictures.PictureStore;
import highground.pictures.TestPictures;
import highground.ui.tablet.editor.EditorBar;
import highground.ui.tablet.opening.OpeningPanel;
import highground.ui.tablet.opening.PictureFinder;
import highground.ui.tablet.parts.Settings;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.geometry.Point2D;
import javafx.scene.Parent;
import javafx.scene.control.ScrollPane;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OpeningTest extends TabletRig {
    @TempDir
    Path maps;

    /** Its squares are taken for 100 pixels. */
    private void openPicture() throws Exception {
        Path file = Files.write(maps.resolve("field.png"), TestPictures.png(1200, 800));
        OpenedMap map = new MapFiles(Games.all(), new PictureStore(folder.resolve("pictures"))).open(file);
        launch(map.encounter());
        PictureFinder finder = new PictureFinder(
                tablet.seat(), () -> "field", home.pictures(), new Settings(home.preferences()), tablet.panels()::say);
        run(() -> new OpeningPanel(
                        tablet.seat(),
                        tablet.panels(),
                        tablet.mapTools(),
                        home.pictures(),
                        finder,
                        () -> EditorBar.showHeights(tablet.seat(), tablet.panels(), tablet.mapTools()),
                        map)
                .show());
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
    void aShortReportNeedsNoScrolling() throws Exception {
        openPicture();

        assertFalse(ask(() -> {
            ScrollPane scroll = (ScrollPane) scene.lookup("#drawer .scroll-pane");
            return scroll.getContent().getLayoutBounds().getHeight()
                    > scroll.getViewportBounds().getHeight() + 1;
        }));
    }
}
