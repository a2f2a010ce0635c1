package highground.ui.map;

import highground.board.Board;
import highground.geometry.Block;
import highground.geometry.Cell;
import highground.geometry.Point;
import highground.ui.map.ground.Patch;
import highground.ui.map.ground.Scenery;
import highground.view.MapView;
import highground.view.Viewer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.animation.Animation;
import javafx.animation.PauseTransition;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelBuffer;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.transform.Affine;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/**
 * The ground, baked in squares of the display's own pixels. A pan only moves them, and a zoom stretches them until new
 * ones are ready. Baking is done off the JavaFX thread, except when there is nothing to show meanwhile.
 */
final class GroundLayer implements MapLayer {
    private static final int SIDE = 256;
    private static final Duration ZOOM_REST = Duration.millis(140);

    private final Group squares = Outlines.sheet();
    private final RoughGround rough = new RoughGround();
    private final Group node = Outlines.sheet(rough.node(), squares);
    private final Affine camera = new Affine();
    private final Map<Patch, ImageView> baked = new HashMap<>();
    private final Set<Patch> stale = new HashSet<>();
    private final List<Block> changedWhileBaking = new ArrayList<>();
    private final PauseTransition zoomRest = new PauseTransition(ZOOM_REST);
    private final Consumer<Throwable> onFailure;
    private Viewport viewport = new Viewport(1, 0, 0, 0, 0, 1);
    private @Nullable Scenery scenery;
    private @Nullable Object job;
    private double bakedScale = 1;
    private boolean highContrast;

    GroundLayer(Consumer<Throwable> onFailure) {
        this.onFailure = onFailure;
        squares.getTransforms().add(camera);
        zoomRest.setOnFinished(_ -> refresh());
    }

    @Override
    public Node node() {
        return node;
    }

    /** Drops all that was baked, so that the next view is drawn at once and from nothing. */
    void forget() {
        scenery = null;
        job = null;
        clear();
    }

    /** Counts from the next view. */
    void setHighContrast(boolean on) {
        highContrast = on;
    }

    @Override
    public void show(MapView view) {
        Scenery before = scenery;
        Scenery next = new Scenery(view.layout(), view.viewer() == Viewer.GM, highContrast);
        scenery = next;
        if (before != null) {
            List<Block> changes = next.changesFrom(before);
            markStale(changes);
            changedWhileBaking.addAll(changes);
        }
        refresh();
    }

    @Override
    public void look(Viewport next) {
        boolean zoomed = next.cellPixels() != viewport.cellPixels();
        viewport = next;
        place();
        if (zoomed && !baked.isEmpty() && isOnScreen()) {
            zoomRest.playFromStart();
            if (scenery != null && scale() < bakedScale) {
                rough.cover(scenery);
            }
        } else {
            refresh();
        }
    }

    @Override
    public void settle() {
        Scenery now = scenery;
        if (now != null && !viewport.isEmpty()) {
            job = null;
            zoomRest.stop();
            install(scale(), bake(now, wanted(now, 0)));
        }
    }

    private boolean isOnScreen() {
        Scene scene = node.getScene();
        return scene != null && scene.getWindow() != null && scene.getWindow().isShowing();
    }

    private double scale() {
        return viewport.cellPixels() * viewport.outputScale();
    }

    private void place() {
        rough.look(viewport);
        double stretch = viewport.cellPixels() / bakedScale;
        camera.setToTransform(stretch, 0, viewport.left(), 0, stretch, viewport.top());
    }

    private void refresh() {
        if (baked.isEmpty()) {
            settle();
        }
        Scenery now = scenery;
        if (now == null || viewport.isEmpty() || job != null) {
            return;
        }
        changedWhileBaking.clear();
        if (!isOnScreen()) {
            settle();
        } else if (zoomRest.getStatus() != Animation.Status.RUNNING) {
            List<Patch> visible = wanted(now, 0);
            // The ring round the screen comes second, ready for a pan.
            List<Patch> patches = visible.isEmpty() ? wanted(now, 1) : visible;
            if (!patches.isEmpty()) {
                bakeLater(now, patches);
            }
        }
    }

    private void bakeLater(Scenery now, List<Patch> patches) {
        Object mine = new Object();
        double scale = scale();
        job = mine;
        Baking.later(
                () -> bake(now, patches),
                images -> {
                    if (mine.equals(job)) {
                        job = null;
                        install(scale, images);
                        markStale(changedWhileBaking);
                        refresh();
                    }
                },
                failure -> {
                    job = null;
                    onFailure.accept(failure);
                });
    }

    /** The squares on the screen, and so many rings round it. Walls and trees hang a little over the map's edge. */
    private Block squares(Scenery now, int rings) {
        double overhang = 0.3;
        Board board = now.layout().board();
        Block map = Block.spanning(
                square(new Point(-overhang, -overhang)),
                square(new Point(board.columns() + overhang, board.rows() + overhang)));
        return Block.spanning(square(viewport.toMap(0, 0)), square(viewport.toMap(viewport.width(), viewport.height())))
                .grown(rings)
                .within(map);
    }

    private Cell square(Point point) {
        return new Point(point.x() * scale() / SIDE, point.y() * scale() / SIDE).cell();
    }

    private List<Patch> wanted(Scenery now, int rings) {
        return squares(now, rings).cells().stream()
                .map(square -> new Patch(scale(), square.x() * SIDE, square.y() * SIDE, SIDE, SIDE))
                .filter(patch -> !baked.containsKey(patch) || stale.contains(patch))
                .toList();
    }

    private static Map<Patch, Image> bake(Scenery now, List<Patch> patches) {
        return patches.parallelStream().collect(Collectors.toMap(patch -> patch, patch -> bake(now, patch)));
    }

    static Image bake(Scenery now, Patch patch) {
        return new WritableImage(new PixelBuffer<>(
                patch.width(), patch.height(), IntBuffer.wrap(now.paint(patch)), PixelFormat.getIntArgbPreInstance()));
    }

    private void install(double scale, Map<Patch, Image> images) {
        if (scale != bakedScale) {
            clear();
            bakedScale = scale;
            place();
        }
        images.forEach((patch, image) -> {
            stale.remove(patch);
            baked.computeIfAbsent(patch, this::mount).setImage(image);
        });
        Scenery now = scenery;
        if (now != null && scale == scale()) {
            rough.clear();
            Block kept = squares(now, 2);
            for (Patch patch : List.copyOf(baked.keySet())) {
                if (!kept.contains(patch.x() / SIDE, patch.y() / SIDE)) {
                    squares.getChildren().remove(baked.remove(patch));
                    stale.remove(patch);
                }
            }
        }
    }

    private ImageView mount(Patch patch) {
        ImageView view = new ImageView();
        view.setX(patch.x());
        view.setY(patch.y());
        view.setSmooth(false);
        squares.getChildren().add(view);
        return view;
    }

    private void markStale(List<Block> changes) {
        for (Patch patch : baked.keySet()) {
            if (changes.stream().anyMatch(patch.cells()::overlaps)) {
                stale.add(patch);
            }
        }
    }

    private void clear() {
        baked.clear();
        stale.clear();
        squares.getChildren().clear();
        rough.clear();
    }
}
