package highground.ui.map;

import highground.geometry.Block;
import highground.geometry.Point;
import highground.paint.Art;
import highground.paint.Landscape;
import highground.paint.Landscapes;
import highground.paint.Patch;
import highground.pictures.PictureStore;
import highground.view.FloorView;
import highground.view.MapView;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.animation.Animation;
import javafx.animation.PauseTransition;
import javafx.beans.value.ObservableValue;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.paint.Color;
import javafx.stage.Window;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/**
 * The picture, ground and fog, baked in squares of the display's own pixels. A pan only moves them, and a zoom stretches
 * them until new ones are ready. Baking is done off the JavaFX thread, but for a coarse first look.
 */
final class GroundLayer implements MapLayer {
    private static final int SIDE = GroundSquares.SIDE;
    private static final double FIRST_LOOK = 4;
    private static final Duration ZOOM_REST = Duration.millis(140);

    private final GroundSquares squares = new GroundSquares();
    private final RoughGround rough = new RoughGround();
    private final Group node = Outlines.sheet(rough.node(), squares.node());
    private final PauseTransition zoomRest = new PauseTransition(ZOOM_REST);
    private final ObservableValue<Boolean> onScreen = node.sceneProperty()
            .flatMap(Scene::windowProperty)
            .flatMap(Window::showingProperty)
            .orElse(false);
    private final PictureStore pictures;

    /** By floor, so that coming back to one finds its picture ready. */
    private final Map<Integer, ArtWatch> art = new HashMap<>();

    private final Consumer<Throwable> onFailure;
    private Viewport viewport = new Viewport(1, 0, 0, 0, 0, 1);
    private @Nullable Landscape landscape;
    private @Nullable MapView view;
    private @Nullable Object job;
    private boolean highContrast;

    GroundLayer(PictureStore pictures, Consumer<Throwable> onFailure) {
        this.onFailure = onFailure;
        this.pictures = pictures;
        zoomRest.setOnFinished(_ -> refresh());
        onScreen.addListener((_, _, shown) -> {
            if (shown) {
                refresh();
            }
        });
    }

    @Override
    public Node node() {
        return node;
    }

    /** The color round the map, and of whatever is not baked yet. Under the players' fog it is plain mist. */
    Color surround() {
        return landscape == null ? Palette.VOID : Palette.opaque(landscape.surround());
    }

    /** Counts from the next view. */
    void setHighContrast(boolean on) {
        highContrast = on;
    }

    @Override
    public void show(MapView next) {
        view = next;
        Landscapes.layers(next)
                .forEach(layer -> artOf(layer).follow(layer.layout().board().backdrop()));
        change(landscape(next, ArtWatch::ready));
        refresh();
    }

    private ArtWatch artOf(FloorView.Lower layer) {
        return art.computeIfAbsent(layer.floor(), _ -> new ArtWatch(pictures, this::artImproved));
    }

    private Landscape landscape(MapView shown, Function<ArtWatch, Optional<Art>> source) {
        return new Landscapes(
                        highContrast,
                        layer -> source.apply(artOf(layer)),
                        layer -> artOf(layer).isLost())
                .of(shown);
    }

    private void artImproved() {
        useArt(ArtWatch::ready);
        refresh();
    }

    private void useArt(Function<ArtWatch, Optional<Art>> source) {
        if (view != null) {
            Landscape next = landscape(view, source);
            if (!next.equals(landscape)) {
                change(next);
            }
        }
    }

    private void change(Landscape next) {
        Landscape before = landscape;
        landscape = next;
        rough.clear();
        if (before != null && next.mayFollow(before)) {
            squares.follow(before, next);
        } else {
            // Neither another map nor what the GM saw may linger for a single frame.
            job = null;
            squares.clear();
        }
    }

    @Override
    public void look(Viewport next) {
        boolean zoomed = next.cellPixels() != viewport.cellPixels();
        viewport = next;
        squares.look(next);
        if (zoomed && landscape != null && !squares.isEmpty() && onScreen.getValue()) {
            zoomRest.playFromStart();
            rough.cover(landscape, next, squares.span());
        } else {
            refresh();
        }
        rough.look(next);
    }

    /** Off screen nothing is drawn before this, so that a snapshot never depends on timing or starts a cut. */
    @Override
    public void settle() {
        useArt(watch -> onScreen.getValue() ? watch.ready() : watch.from(Art.Source.FILE));
        Landscape now = landscape;
        if (now != null && !viewport.isEmpty()) {
            job = null;
            zoomRest.stop();
            install(now, now.paint(wanted(now, 0), squares.grounds()));
            // The zoom's rest was cut short, and it is what sets the picture decoding.
            refresh();
        }
    }

    private void refresh() {
        Landscape now = landscape;
        if (now == null || viewport.isEmpty() || !onScreen.getValue()) {
            return;
        }
        if (squares.isEmpty()) {
            double coarse = scale() / FIRST_LOOK;
            squares.mount(now.paint(patches(now, coarse, 0), Map.of()), now, now);
        }
        if (job == null && zoomRest.getStatus() != Animation.Status.RUNNING) {
            Stream.ofNullable(view)
                    .flatMap(shown -> Landscapes.layers(shown).stream())
                    .forEach(layer -> artOf(layer).start());
            List<Patch> visible = wanted(now, 0);
            // The ring round the screen comes second, ready for a pan.
            List<Patch> patches = visible.isEmpty() ? oneSide(wanted(now, 1)) : visible;
            if (!patches.isEmpty()) {
                bakeLater(now, patches);
            }
        }
    }

    /** The whole ring at once would hold up the next change on the screen. */
    private static List<Patch> oneSide(List<Patch> ring) {
        List<Patch> row =
                ring.stream().filter(patch -> patch.y() == ring.getFirst().y()).toList();
        return row.size() > 2
                ? row
                : ring.stream()
                        .filter(patch -> patch.x() == ring.getFirst().x())
                        .toList();
    }

    private void bakeLater(Landscape now, List<Patch> patches) {
        Object mine = new Object();
        job = mine;
        Map<Patch, int[]> grounds = squares.grounds();
        Baking.later(
                () -> now.paint(patches, grounds),
                painted -> {
                    if (mine.equals(job)) {
                        job = null;
                        install(now, painted);
                        refresh();
                    }
                },
                failure -> {
                    job = null;
                    squares.clear();
                    onFailure.accept(failure);
                });
    }

    private void install(Landscape paintedFrom, Map<Patch, Landscape.Painted> painted) {
        Landscape now = landscape == null ? paintedFrom : landscape;
        if (painted.keySet().stream().allMatch(patch -> patch.cellPixels() == scale())) {
            squares.mount(painted, paintedFrom, now);
            rough.clear();
            Block kept = onScreen(now, scale(), 1);
            squares.keepOnly(patch -> kept.contains(patch.x() / SIDE, patch.y() / SIDE));
        }
    }

    private double scale() {
        return viewport.cellPixels() * viewport.outputScale();
    }

    /** The squares on the screen, and so many rings round it. */
    private Block onScreen(Landscape now, double scale, int rings) {
        Block extent = now.extent();
        return squaresBetween(viewport.toMap(0, 0), viewport.toMap(viewport.width(), viewport.height()), scale)
                .grown(rings)
                .within(squaresBetween(
                        new Point(extent.x(), extent.y()), new Point(extent.right(), extent.bottom()), scale));
    }

    private static Block squaresBetween(Point from, Point to, double scale) {
        return Block.spanning(
                new Point(from.x() * scale / SIDE, from.y() * scale / SIDE).cell(),
                new Point(to.x() * scale / SIDE, to.y() * scale / SIDE).cell());
    }

    private List<Patch> patches(Landscape now, double scale, int rings) {
        return onScreen(now, scale, rings).cells().stream()
                .map(square -> new Patch(scale, square.x() * SIDE, square.y() * SIDE, SIDE, SIDE))
                .toList();
    }

    private List<Patch> wanted(Landscape now, int rings) {
        return patches(now, scale(), rings).stream().filter(squares::lacks).toList();
    }
}
