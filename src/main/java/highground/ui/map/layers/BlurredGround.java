package highground.ui.map.layers;

import highground.geometry.Block;
import highground.paint.PixelRect;
import highground.paint.fog.ShadePainter;
import highground.paint.tiles.Underlay;
import highground.pictures.Pixels;
import highground.ui.map.BackgroundPainter;
import highground.ui.map.Thumbnails;
import highground.ui.map.Viewport;
import highground.ui.map.nodes.Outlines;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.transform.Affine;
import org.jspecify.annotations.Nullable;

/** A quick, blurred copy of the ground, which fills in round the baked squares while a zoom draws back from them. */
final class BlurredGround {
    /** Of the pane's pixels, each way. */
    private static final double COARSENESS = 5;

    private final Group sheet = Outlines.sheet();
    private final Affine camera = new Affine();
    private Block covered = Block.EMPTY;
    private @Nullable Object job;

    BlurredGround() {
        sheet.getTransforms().add(camera);
    }

    Node node() {
        return sheet;
    }

    void look(Viewport next) {
        camera.setToTransform(next.cellPixels(), 0, next.left(), 0, next.cellPixels(), next.top());
    }

    /** @param baked the cells that need no filling in */
    void cover(Underlay underlay, Viewport viewport, Rectangle2D baked) {
        Block visible = viewport.cells().within(underlay.ground().extent());
        if (job != null
                || visible.isEmpty()
                || covered.contains(visible)
                || baked.contains(visible.x(), visible.y(), visible.columns(), visible.rows())) {
            return;
        }
        Block cells = visible.grown(visible.rows() / 3).within(underlay.ground().extent());
        int pixels = (int) Math.ceil(viewport.cellPixels() / COARSENESS);
        PixelRect patch = new PixelRect(
                pixels, cells.x() * pixels, cells.y() * pixels, cells.columns() * pixels, cells.rows() * pixels);
        Object mine = new Object();
        job = mine;
        BackgroundPainter.later(
                () -> new ShadePainter(underlay.shadeOn(patch), patch)
                        .over(underlay.ground().paint(patch)),
                painted -> {
                    if (mine.equals(job)) {
                        clear();
                        covered = cells;
                        show(Thumbnails.of(new Pixels(patch.width(), patch.height(), painted)), baked);
                    }
                },
                // The proper squares follow at once, and report the failure if they share it.
                _ -> clear());
    }

    /** In four strips, since stretching what lies hidden under the squares would double a frame's work. */
    private void show(Image image, Rectangle2D baked) {
        double top = Math.clamp(baked.getMinY() + 0.5, covered.y(), covered.bottom());
        double bottom = Math.clamp(baked.getMaxY() - 0.5, top, covered.bottom());
        double left = Math.clamp(baked.getMinX() + 0.5, covered.x(), covered.right());
        double right = Math.clamp(baked.getMaxX() - 0.5, left, covered.right());
        addStrip(image, covered.x(), covered.y(), covered.right(), top);
        addStrip(image, covered.x(), bottom, covered.right(), covered.bottom());
        addStrip(image, covered.x(), Math.max(covered.y(), top - 0.5), left, Math.min(covered.bottom(), bottom + 0.5));
        addStrip(
                image,
                right,
                Math.max(covered.y(), top - 0.5),
                covered.right(),
                Math.min(covered.bottom(), bottom + 0.5));
    }

    private void addStrip(Image image, double left, double top, double right, double bottom) {
        if (left < right && top < bottom) {
            double pixels = image.getWidth() / covered.columns();
            ImageView strip = new ImageView(image);
            strip.setViewport(new Rectangle2D(
                    (left - covered.x()) * pixels,
                    (top - covered.y()) * pixels,
                    (right - left) * pixels,
                    (bottom - top) * pixels));
            strip.setX(left);
            strip.setY(top);
            strip.setFitWidth(right - left);
            strip.setFitHeight(bottom - top);
            sheet.getChildren().add(strip);
        }
    }

    void clear() {
        job = null;
        covered = Block.EMPTY;
        sheet.getChildren().clear();
    }
}
