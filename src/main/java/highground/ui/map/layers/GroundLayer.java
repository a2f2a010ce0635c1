package highground.ui.map.layers;

import highground.geometry.Block;
import highground.paint.PixelRect;
import highground.paint.fog.ShadeBuilder;
import highground.paint.ground.Ground;
import highground.paint.ground.MapPicture;
import highground.paint.tiles.TileCache;
import highground.paint.tiles.Underlay;
import highground.pictures.PictureStore;
import highground.ui.map.BackgroundPainter;
import highground.ui.map.Palette;
import highground.ui.map.Viewport;
import highground.ui.map.nodes.Outlines;
import highground.view.map.FloorView;
import highground.view.map.MapView;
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
 * The ground under its shade, baked in squares of the display's own pixels. A pan only moves them, and a zoom stretches
 * them until new ones are ready. Baking is done off the JavaFX thread, but for a coarse first look.
 */
public final class GroundLayer implements MapLayer {
    private static final int SIDE = TileCache.SIDE;
    private static final double FIRST_LOOK = 4;
    private static final Duration ZOOM_REST = Duration.millis(140);

    private final GroundTiles squares = new GroundTiles();
    private final BlurredGround rough = new BlurredGround();
    private final Group node = Outlines.sheet(rough.node(), squares.node());
    private final PauseTransition zoomRest = new PauseTransition(ZOOM_REST);
    private final ObservableValue<Boolean> onScreen = node.sceneProperty()
            .flatMap(Scene::windowProperty)
            .flatMap(Window::showingProperty)
            .orElse(false);
    private final PictureStore pictures;

    /** By floor, so that coming back to one finds its picture ready. */
    private final Map<Integer, PictureLoader> art = new HashMap<>();

    private final Consumer<Throwable> onFailure;
    private Viewport viewport = new Viewport(1, 0, 0, 0, 0, 1);
    private @Nullable Underlay landscape;
    private @Nullable MapView view;
    private @Nullable Object job;
    private boolean highContrast;

    public GroundLayer(PictureStore pictures, Consumer<Throwable> onFailure) {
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
    public Color surround() {
        return landscape == null ? Palette.VOID : Palette.opaque(landscape.surround());
    }

    /** Counts from the next view. */
    public void setHighContrast(boolean on) {
        highContrast = on;
    }

    @Override
    public void show(MapView next) {
        view = next;
        next.layers()
                .forEach(layer -> artOf(layer).follow(layer.layout().board().backdrop()));
        useArt(PictureLoader::ready);
        refresh();
    }

    private PictureLoader artOf(FloorView.Lower layer) {
        return art.computeIfAbsent(layer.floor(), _ -> new PictureLoader(pictures, this::artImproved));
    }

    private void artImproved() {
        useArt(PictureLoader::ready);
        refresh();
    }

    private void useArt(Function<PictureLoader, Optional<MapPicture>> source) {
        if (view != null) {
            Underlay next = new Underlay(
                    Ground.of(
                            view,
                            highContrast,
                            layer -> source.apply(artOf(layer)),
                            layer -> artOf(layer).isLost()),
                    ShadeBuilder.of(view, highContrast));
            if (!next.equals(landscape)) {
                change(next);
            }
        }
    }

    private void change(Underlay next) {
        Underlay before = landscape;
        landscape = next;
        rough.clear();
        if (before == null || !next.ground().mayFollow(before.ground())) {
            // Neither another map nor what the GM saw may linger for a single frame.
            job = null;
            squares.clear();
        } else if (next.ground().coversAnyOf(before.ground()) && !squares.isEmpty()) {
            // Fog may lift a frame late, but what is covered again must go at once.
            paintNow(next);
            squares.keepOnly(patch -> squares.shows(patch, next));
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
        useArt(watch -> onScreen.getValue() ? watch.ready() : watch.from(MapPicture.Source.FILE));
        Underlay now = landscape;
        if (now != null && !viewport.isEmpty()) {
            paintNow(now);
            // The zoom's rest was cut short, and it is what sets the picture decoding.
            refresh();
        }
    }

    private void paintNow(Underlay now) {
        job = null;
        zoomRest.stop();
        install(now, squares.updates(now, stale(now)).get());
    }

    private void refresh() {
        Underlay now = landscape;
        if (now == null || viewport.isEmpty() || !onScreen.getValue()) {
            return;
        }
        if (squares.isEmpty()) {
            double coarse = scale() / FIRST_LOOK;
            squares.mount(squares.updates(now, patches(now, coarse, 0)).get());
        }
        if (job == null && zoomRest.getStatus() != Animation.Status.RUNNING) {
            Stream.ofNullable(view)
                    .flatMap(shown -> shown.layers().stream())
                    .forEach(layer -> artOf(layer).start());
            List<PixelRect> visible = stale(now);
            // The ring round the screen comes second, ready for a pan. It is brought up to date only when it comes into
            // view.
            List<PixelRect> patches = visible.isEmpty()
                    ? oneSide(patches(now, scale(), 1).stream()
                            .filter(patch -> !squares.has(patch))
                            .toList())
                    : visible;
            if (!patches.isEmpty()) {
                bakeLater(now, patches);
            }
        }
    }

    /** The whole ring at once would hold up the next change on the screen. */
    private static List<PixelRect> oneSide(List<PixelRect> ring) {
        List<PixelRect> row =
                ring.stream().filter(patch -> patch.y() == ring.getFirst().y()).toList();
        return row.size() > 2
                ? row
                : ring.stream()
                        .filter(patch -> patch.x() == ring.getFirst().x())
                        .toList();
    }

    private void bakeLater(Underlay now, List<PixelRect> patches) {
        Object mine = new Object();
        job = mine;
        BackgroundPainter.later(
                squares.updates(now, patches),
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

    private void install(Underlay now, List<GroundTiles.Update> updates) {
        if (updates.stream().allMatch(update -> update.patch().cellPixels() == scale())) {
            squares.mount(updates);
            rough.clear();
            Block kept = onScreen(now, scale(), 1);
            squares.keepOnly(patch -> kept.contains(patch.x() / SIDE, patch.y() / SIDE));
        }
    }

    private double scale() {
        return viewport.cellPixels() * viewport.outputScale();
    }

    /** The squares on the screen, and so many rings round it. */
    private Block onScreen(Underlay now, double scale, int rings) {
        return TileCache.places(scale, viewport.toMap(0, 0), viewport.toMap(viewport.width(), viewport.height()))
                .grown(rings)
                .within(TileCache.places(scale, now.ground().extent()));
    }

    private List<PixelRect> patches(Underlay now, double scale, int rings) {
        return onScreen(now, scale, rings).cells().stream()
                .map(square -> TileCache.patch(scale, square))
                .toList();
    }

    private List<PixelRect> stale(Underlay now) {
        return patches(now, scale(), 0).stream()
                .filter(patch -> !squares.shows(patch, now))
                .toList();
    }
}
