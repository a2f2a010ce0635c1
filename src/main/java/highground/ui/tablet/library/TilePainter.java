package highground.ui.tablet.library;

import highground.combat.Encounter;
import highground.pictures.Picture;
import highground.pictures.PictureStore;
import highground.ui.tablet.parts.OffThread;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import javafx.scene.Node;

/** Draws the tiles' pictures one at a time, so that the page answers touches while a long library fills in. */
final class TilePainter {
    private final PictureStore pictures;
    private final Node page;
    private final Deque<Runnable> undrawn = new ArrayDeque<>();
    private boolean drawing;

    TilePainter(PictureStore pictures, Node page) {
        this.pictures = pictures;
        this.page = page;
    }

    /** For tiles that are no longer listed. */
    void forget() {
        undrawn.clear();
    }

    void drawLater(MapTile tile, OffThread.Work<Encounter> read) {
        undrawn.add(() -> OffThread.run(
                () -> withPreview(read.run()),
                encounter -> {
                    // Not the tile's scene: it has none until the scroll pane has been laid out.
                    if (page.getScene() != null) {
                        tile.draw(pictures, encounter);
                    }
                    drawNext();
                },
                why -> {
                    tile.showUnreadable(why);
                    drawNext();
                }));
        if (!drawing) {
            drawNext();
        }
    }

    /** Decodes the picture here, so that drawing the thumbnail does not do it on the UI thread. */
    private Encounter withPreview(Encounter encounter) {
        try {
            for (Picture picture : encounter.floors().pictures().stream()
                    .flatMap(placed -> pictures.picture(placed.picture()).stream())
                    .toList()) {
                picture.prepare();
            }
        } catch (IOException _) {
            // The thumbnail then shows the map without it.
        }
        return encounter;
    }

    private void drawNext() {
        drawing = !undrawn.isEmpty();
        if (drawing) {
            undrawn.removeFirst().run();
        }
    }
}
