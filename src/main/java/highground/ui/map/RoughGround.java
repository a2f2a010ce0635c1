package highground.ui.map;

import highground.geometry.Block;
import highground.ui.map.ground.Patch;
import highground.ui.map.ground.Scenery;
import javafx.scene.Node;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.transform.Affine;
import org.jspecify.annotations.Nullable;

/** A quick, blurred copy of the ground, which fills in round the baked squares while a zoom draws back from them. */
final class RoughGround {
    /** Of the pane's pixels, each way. */
    private static final double COARSENESS = 5;

    private final ImageView image = new ImageView();
    private final Affine camera = new Affine();
    private Viewport viewport = new Viewport(1, 0, 0, 0, 0, 1);
    private Block covered = Block.EMPTY;
    private @Nullable Object job;

    RoughGround() {
        image.setSmooth(false);
        image.getTransforms().add(camera);
    }

    Node node() {
        return image;
    }

    void look(Viewport next) {
        viewport = next;
        camera.setToTransform(next.cellPixels(), 0, next.left(), 0, next.cellPixels(), next.top());
    }

    void cover(Scenery scenery) {
        Block map = scenery.layout().board().block();
        Block visible = viewport.cells().within(map);
        // Over a picture the ground is nearly clear, and the picture fills in for itself.
        if (job != null
                || visible.isEmpty()
                || covered.contains(visible)
                || scenery.layout().board().backdrop().isPresent()) {
            return;
        }
        Block cells = visible.grown(visible.rows() / 3).within(map);
        int pixels = (int) Math.ceil(viewport.cellPixels() / COARSENESS);
        Patch patch = new Patch(
                pixels, cells.x() * pixels, cells.y() * pixels, cells.columns() * pixels, cells.rows() * pixels);
        Object mine = new Object();
        job = mine;
        Baking.later(
                () -> GroundLayer.bake(scenery, patch),
                baked -> {
                    if (mine.equals(job)) {
                        job = null;
                        show(baked, cells);
                    }
                },
                // The proper squares follow at once, and report the failure if they share it.
                _ -> clear());
    }

    private void show(Image baked, Block cells) {
        covered = cells;
        image.setImage(baked);
        image.setX(cells.x());
        image.setY(cells.y());
        image.setFitWidth(cells.columns());
        image.setFitHeight(cells.rows());
    }

    void clear() {
        job = null;
        covered = Block.EMPTY;
        image.setImage(null);
    }
}
