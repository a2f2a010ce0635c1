package highground.ui.map;

import highground.board.Board;
import highground.geometry.Block;
import highground.geometry.Cell;
import highground.geometry.CellSet;
import highground.geometry.Point;
import highground.ui.map.ground.FogPainter;
import highground.ui.map.ground.Patch;
import highground.view.MapView;
import highground.view.Viewer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.animation.Animation;
import javafx.animation.PauseTransition;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;
import javafx.scene.transform.Affine;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/**
 * Black over what the players have not explored; for the GM, a tint. It is baked in squares like the ground, off the
 * JavaFX thread. Whatever is not baked yet, or could not be, is fully covered.
 */
final class FogLayer implements MapLayer {
    private static final int SIDE = 256;
    private static final Duration ZOOM_REST = Duration.millis(140);

    private final Group sheet = Outlines.sheet();
    private final List<Rectangle> surround =
            List.of(new Rectangle(), new Rectangle(), new Rectangle(), new Rectangle());
    private final Group node = Outlines.sheet(sheet);
    private final Affine camera = new Affine();
    private final PauseTransition zoomRest = new PauseTransition(ZOOM_REST);
    private final Map<Cell, FogPatch> patches = new HashMap<>();
    private final Consumer<Throwable> onFailure;
    private Viewport viewport = new Viewport(1, 0, 0, 0, 0, 1);
    private @Nullable FogPainter painter;
    private @Nullable Object job;
    /** The squares that have a patch. All round them lies the surround. */
    private Block squares = Block.EMPTY;

    private double bakedScale = 1;

    FogLayer(Consumer<Throwable> onFailure) {
        this.onFailure = onFailure;
        node.getChildren().addAll(surround);
        node.setVisible(false);
        sheet.getTransforms().add(camera);
        zoomRest.setOnFinished(_ -> refresh());
    }

    @Override
    public Node node() {
        return node;
    }

    @Override
    public void show(MapView view) {
        FogPainter before = painter;
        FogPainter next = view.fog()
                .map(fog -> new FogPainter(view.layout(), fog.explored(), fog.inSight(), view.viewer() == Viewer.GM))
                .orElse(null);
        painter = next;
        node.setVisible(next != null);
        if (next == null || before == null || !isSameMap(before, next)) {
            clear();
        } else {
            // Fog may lift a frame late, but what is covered again must go at once.
            CellSet covered = next.forGm() ? CellSet.NONE : before.explored().minus(next.explored());
            patches.values().forEach(patch -> patch.follow(next, covered));
        }
        refresh();
    }

    private static boolean isSameMap(FogPainter one, FogPainter other) {
        Board board = one.layout().board();
        return one.forGm() == other.forGm()
                && board.block().equals(other.layout().board().block())
                && board.backdrop().equals(other.layout().board().backdrop());
    }

    @Override
    public void look(Viewport next) {
        boolean zoomed = next.cellPixels() != viewport.cellPixels();
        viewport = next;
        place();
        if (zoomed && !patches.isEmpty() && isOnScreen()) {
            zoomRest.playFromStart();
        } else {
            refresh();
        }
    }

    @Override
    public void settle() {
        FogPainter now = painter;
        if (now != null && !viewport.isEmpty()) {
            job = null;
            zoomRest.stop();
            install(now, scale(), bake(now, scale(), wanted(0)));
        }
    }

    private boolean isOnScreen() {
        Scene scene = node.getScene();
        return scene != null && scene.getWindow() != null && scene.getWindow().isShowing();
    }

    private double scale() {
        return viewport.cellPixels() * viewport.outputScale();
    }

    private void refresh() {
        if (patches.isEmpty() || !isOnScreen()) {
            settle();
        }
        FogPainter now = painter;
        if (now == null || viewport.isEmpty() || !isOnScreen() || zoomRest.getStatus() == Animation.Status.RUNNING) {
            return;
        }
        if (scale() == bakedScale) {
            spread(now);
        }
        if (job == null) {
            List<Cell> visible = wanted(0);
            // The ring round the screen comes second, ready for a pan.
            List<Cell> next = visible.isEmpty() ? wanted(1) : visible;
            if (!next.isEmpty()) {
                bakeLater(now, next);
            }
        }
    }

    /** The squares on the screen and so many rings round it, as far as the map and its outer walls reach. */
    private Block onScreen(int rings) {
        FogPainter now = painter;
        if (now == null) {
            return Block.EMPTY;
        }
        Block map = now.layout().board().block().grown(1);
        return Block.spanning(square(viewport.toMap(0, 0)), square(viewport.toMap(viewport.width(), viewport.height())))
                .grown(rings)
                .within(Block.spanning(
                        square(new Point(map.x(), map.y())), square(new Point(map.right(), map.bottom()))));
    }

    private Cell square(Point point) {
        return new Point(point.x() * scale() / SIDE, point.y() * scale() / SIDE).cell();
    }

    private List<Cell> wanted(int rings) {
        return onScreen(rings).cells().stream()
                .filter(square -> {
                    FogPatch patch = patches.get(square);
                    return scale() != bakedScale || patch == null || patch.isStale();
                })
                .toList();
    }

    private static Patch area(double scale, Cell square) {
        return new Patch(scale, square.x() * SIDE, square.y() * SIDE, SIDE, SIDE);
    }

    private static Map<Cell, FogPatch.Baked> bake(FogPainter now, double scale, List<Cell> wanted) {
        return wanted.parallelStream()
                .collect(Collectors.toMap(square -> square, square -> FogPatch.bake(now, area(scale, square))));
    }

    private void bakeLater(FogPainter now, List<Cell> wanted) {
        Object mine = new Object();
        double scale = scale();
        job = mine;
        Baking.later(
                () -> bake(now, scale, wanted),
                baked -> {
                    if (mine.equals(job)) {
                        job = null;
                        if (scale == scale()) {
                            install(now, scale, baked);
                        }
                        refresh();
                    }
                },
                failure -> {
                    clear();
                    onFailure.accept(failure);
                });
    }

    private void install(FogPainter bakedBy, double scale, Map<Cell, FogPatch.Baked> baked) {
        FogPainter now = painter == null ? bakedBy : painter;
        if (scale != bakedScale) {
            clear();
            bakedScale = scale;
        }
        spread(now);
        CellSet covered = now.forGm() ? CellSet.NONE : bakedBy.explored().minus(now.explored());
        baked.forEach((square, result) -> {
            FogPatch patch = patches.get(square);
            if (patch != null) {
                patch.show(result);
                patch.follow(now, covered);
            }
        });
    }

    /** Gives every square near the screen a patch, and drops the others. */
    private void spread(FogPainter now) {
        Block next = onScreen(1);
        if (!next.equals(squares)) {
            squares = next;
            patches.keySet().removeIf(square -> !next.contains(square));
            for (Cell square : next.cells()) {
                patches.computeIfAbsent(square, _ -> new FogPatch(area(bakedScale, square), now.thickest()));
            }
            sheet.getChildren()
                    .retainAll(patches.values().stream().map(FogPatch::node).toList());
            patches.values().stream()
                    .map(FogPatch::node)
                    .filter(patch -> patch.getParent() == null)
                    .forEach(sheet.getChildren()::add);
            place();
        }
    }

    private void clear() {
        job = null;
        squares = Block.EMPTY;
        patches.clear();
        sheet.getChildren().clear();
        place();
    }

    private void place() {
        double stretch = viewport.cellPixels() / bakedScale;
        camera.setToTransform(stretch, 0, viewport.left(), 0, stretch, viewport.top());
        FogPainter now = painter;
        if (now == null) {
            return;
        }
        // Black may overlap the patches, and so leaves no seam while they are stretched.
        double overlap = now.forGm() ? 0 : 1;
        double width = viewport.width();
        double height = viewport.height();
        double left = Math.clamp(viewport.left() + squares.x() * SIDE * stretch + overlap, 0, width);
        double top = Math.clamp(viewport.top() + squares.y() * SIDE * stretch + overlap, 0, height);
        double right = Math.clamp(viewport.left() + squares.right() * SIDE * stretch - overlap, left, width);
        double bottom = Math.clamp(viewport.top() + squares.bottom() * SIDE * stretch - overlap, top, height);
        Color fill = FogPatch.color(now.thickest());
        cover(surround.get(0), fill, 0, 0, width, top);
        cover(surround.get(1), fill, 0, bottom, width, height);
        cover(surround.get(2), fill, 0, top - overlap, left, bottom + overlap);
        cover(surround.get(3), fill, right, top - overlap, width, bottom + overlap);
    }

    private static void cover(Rectangle rectangle, Color fill, double left, double top, double right, double bottom) {
        rectangle.setFill(fill);
        rectangle.setX(left);
        rectangle.setY(top);
        rectangle.setWidth(right - left);
        rectangle.setHeight(bottom - top);
    }
}
