package highground.ui.map;

import highground.geometry.Block;
import highground.geometry.CellSet;
import highground.ui.map.ground.FogPainter;
import highground.ui.map.ground.Patch;
import java.util.Arrays;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;
import org.jspecify.annotations.Nullable;

/** One square of the fog layer: a picture where the fog varies, and else a plain fill, which is cheaper to draw. */
final class FogPatch {
    /** Opaque fog reaches this many pixels into the next square, so that stretching them opens no seam. */
    private static final int OVERLAP = 2;

    private final Patch area;
    private final Rectangle fill = new Rectangle();
    private final ImageView picture = new ImageView();
    private final Group node = Outlines.sheet(fill, picture);
    private @Nullable FogPainter paintedBy;

    /** Either an image, or one premultiplied color all over. */
    record Baked(FogPainter painter, @Nullable Image image, int color) {}

    /** It starts fully covered. */
    FogPatch(Patch area, int thickest) {
        this.area = area;
        picture.setSmooth(false);
        picture.setX(area.x() - OVERLAP);
        picture.setY(area.y() - OVERLAP);
        show(null, thickest);
    }

    /** On any thread. */
    static Baked bake(FogPainter painter, Patch area) {
        int side = area.width() + 2 * OVERLAP;
        int[] pixels = painter.paint(new Patch(area.cellPixels(), area.x() - OVERLAP, area.y() - OVERLAP, side, side));
        if (Arrays.equals(pixels, 0, pixels.length - 1, pixels, 1, pixels.length)) {
            return new Baked(painter, null, pixels[0]);
        }
        for (int along = 0; along < side; along++) {
            for (int depth = 0; depth < OVERLAP; depth++) {
                keepIfOpaque(pixels, depth * side + along);
                keepIfOpaque(pixels, (side - 1 - depth) * side + along);
                keepIfOpaque(pixels, along * side + depth);
                keepIfOpaque(pixels, along * side + side - 1 - depth);
            }
        }
        WritableImage image = new WritableImage(side, side);
        image.getPixelWriter().setPixels(0, 0, side, side, PixelFormat.getIntArgbPreInstance(), pixels, 0, side);
        return new Baked(painter, image, 0);
    }

    private static void keepIfOpaque(int[] pixels, int index) {
        if (pixels[index] >>> 24 != 255) {
            pixels[index] = 0;
        }
    }

    static Color color(int premultiplied) {
        double alpha = Math.max(1, premultiplied >>> 24);
        return Color.color(
                (premultiplied >> 16 & 255) / alpha,
                (premultiplied >> 8 & 255) / alpha,
                (premultiplied & 255) / alpha,
                (premultiplied >>> 24) / 255.0);
    }

    Node node() {
        return node;
    }

    boolean isStale() {
        return paintedBy == null;
    }

    void show(Baked baked) {
        paintedBy = baked.painter;
        show(baked.image, baked.color);
    }

    /** Goes stale if the fog has changed here, or is painted anew at once if any of the newly covered cells is here. */
    void follow(FogPainter next, CellSet covered) {
        Block cells = area.cells().grown(1).within(covered.block());
        if (!CellSet.where(cells, covered::contains).isEmpty()) {
            show(bake(next, area));
        } else if (paintedBy != null) {
            paintedBy = next.paintsLike(paintedBy, area) ? next : null;
        }
    }

    private void show(@Nullable Image image, int color) {
        picture.setImage(image);
        int overlap = color >>> 24 == 255 ? OVERLAP : 0;
        fill.setVisible(color != 0);
        fill.setFill(color(color));
        fill.setX(area.x() - overlap);
        fill.setY(area.y() - overlap);
        fill.setWidth(area.width() + 2 * overlap);
        fill.setHeight(area.height() + 2 * overlap);
    }
}
