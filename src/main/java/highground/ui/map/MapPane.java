package highground.ui.map;

import highground.geometry.Cell;
import highground.geometry.CellSet;
import highground.geometry.Facing;
import highground.geometry.Point;
import highground.geometry.Segment;
import highground.pictures.PictureStore;
import highground.ui.map.input.GestureSurface;
import highground.ui.map.layers.AlongsideLayer;
import highground.ui.map.layers.AreaLayer;
import highground.ui.map.layers.DragLabelLayer;
import highground.ui.map.layers.FlashLayer;
import highground.ui.map.layers.FloorLayer;
import highground.ui.map.layers.FollowerLayer;
import highground.ui.map.layers.GroundLayer;
import highground.ui.map.layers.HeatLayer;
import highground.ui.map.layers.HeightLabelLayer;
import highground.ui.map.layers.LandmarkLayer;
import highground.ui.map.layers.MapLayer;
import highground.ui.map.layers.MarkLayer;
import highground.ui.map.layers.Overlay;
import highground.ui.map.layers.ReachLayer;
import highground.ui.map.layers.RouteLayer;
import highground.ui.map.layers.SketchLayer;
import highground.ui.map.layers.TokenLayer;
import highground.ui.map.nodes.Outlines;
import highground.view.LiveView;
import highground.view.LogLine;
import highground.view.map.DragView;
import highground.view.map.MapView;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.layout.Background;
import javafx.scene.layout.Region;
import javafx.scene.shape.Rectangle;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** The map on a screen: a stack of layers under one camera. */
public final class MapPane extends Region {
    private final Camera camera = new Camera();
    private final GroundLayer ground;
    private final FloorLayer floors = new FloorLayer();
    private final HeatLayer heat = new HeatLayer();
    private final SketchLayer sketch = new SketchLayer();
    private final FlashLayer flashes = new FlashLayer(this::isMoving);
    private final DragLabelLayer label = new DragLabelLayer();
    private final TokenLayer tokens;
    private final List<MapLayer> layers;
    private final List<Overlay> overlays;
    private final Rectangle clip = new Rectangle();
    private final ObservableValue<Number> outputScale = sceneProperty()
            .flatMap(Scene::windowProperty)
            .flatMap(Window::renderScaleXProperty)
            .orElse(1);
    private Consumer<Throwable> onFailure = failure ->
            Thread.currentThread().getUncaughtExceptionHandler().uncaughtException(Thread.currentThread(), failure);
    private MapStyle style = MapStyle.TABLET;
    private LiveView live = LiveView.NONE;
    private @Nullable MapView view;
    private boolean motion = true;

    public MapPane(PictureStore pictures) {
        tokens = new TokenLayer(pictures, this::isMoving);
        ground = new GroundLayer(pictures, this::failed);
        AreaLayer area = new AreaLayer();
        layers = List.of(
                ground,
                floors,
                heat,
                new HeightLabelLayer(),
                new ReachLayer(),
                new LandmarkLayer(),
                new MarkLayer(),
                sketch,
                new RouteLayer(),
                new FollowerLayer(pictures),
                area.ground,
                tokens,
                new AlongsideLayer(pictures),
                area,
                flashes,
                label);
        overlays = layers.stream()
                .filter(Overlay.class::isInstance)
                .map(Overlay.class::cast)
                .toList();
        Group stack = Outlines.sheet(layers.stream().map(MapLayer::node).toArray(Node[]::new));
        stack.getChildren().add(layers.indexOf(tokens), flashes.beneath());
        stack.setMouseTransparent(true);
        getChildren().add(stack);
        setBackground(Background.fill(ground.surround()));
        setClip(clip);
        setMinSize(0, 0);
        setPrefSize(640, 400);
        setAccessibleText("Map");
        camera.mountOn(this);
        camera.viewportProperty().subscribe(viewport -> guarded(() -> layers.forEach(layer -> layer.look(viewport))));
        outputScale.addListener((_, _, _) -> measure());
    }

    public Camera camera() {
        return camera;
    }

    public void show(MapView next) {
        view = next;
        camera.frame(next.layout().board().block());
        layers.forEach(layer -> layer.show(next));
        if (!getBackground().getFills().getFirst().getFill().equals(ground.surround())) {
            setBackground(Background.fill(ground.surround()));
        }
    }

    public void showLive(LiveView next) {
        live = next;
        overlays.forEach(overlay -> overlay.showLive(next));
    }

    /** Acts out what led to the view that was just shown. */
    public void play(List<LogLine> lines) {
        new StepAnimator(tokens, flashes).play(lines);
    }

    public void ping(Point at) {
        flashes.ping(at);
    }

    public void select(Set<String> tokenIds) {
        tokens.select(tokenIds);
    }

    /** Shows what an editor's stroke would change; with nothing in either, shows nothing. */
    public void sketch(CellSet cells, List<Segment> lines) {
        sketch.sketch(cells, lines);
    }

    /** Takes the number of blows on each cell; with none, shows nothing. */
    public void showHeat(Map<Cell, Integer> blows) {
        heat.showHeat(blows);
    }

    /** Shows the walls of the floor below, to draw over. */
    public void traceFloorBelow(boolean on) {
        floors.trace(on);
    }

    public void setMotion(boolean on) {
        motion = on;
    }

    public void setLook(MapStyle next) {
        if (!next.equals(style)) {
            style = next;
            overlays.forEach(overlay -> overlay.setLook(next));
            ground.setHighContrast(next.highContrast());
            view().ifPresent(ground::show);
        }
    }

    /** Turns labels and flashes clockwise, toward whoever sits at another edge of a screen that lies flat. */
    public void turnCards(int quarterTurns) {
        label.turnCards(quarterTurns);
        flashes.turnCards(quarterTurns);
    }

    /** Hears of a failure to draw that no caller could catch: in the background, or while following the camera. */
    public void setOnFailure(Consumer<Throwable> listener) {
        onFailure = listener;
    }

    /** Draws at once whatever would have come later, as before a snapshot. */
    public void settle() {
        layers.forEach(MapLayer::settle);
    }

    /** Lays a control over the map, in the pane's own pixels. Presses that it consumes never become gestures. */
    public void addControl(Node control) {
        control.setManaged(false);
        getChildren().add(control);
    }

    public void removeControl(Node control) {
        getChildren().remove(control);
    }

    @Override
    public void resize(double width, double height) {
        super.resize(width, height);
        measure();
    }

    private void measure() {
        clip.setWidth(getWidth());
        clip.setHeight(getHeight());
        camera.resize(getWidth(), getHeight(), outputScale.getValue().doubleValue());
    }

    private void guarded(Runnable drawing) {
        try {
            drawing.run();
        } catch (RuntimeException failure) {
            failed(failure);
        }
    }

    private void failed(Throwable failure) {
        onFailure.accept(failure);
    }

    private boolean isMoving() {
        return motion
                && getScene() != null
                && getScene().getWindow() != null
                && getScene().getWindow().isShowing();
    }

    public Optional<MapView> view() {
        return Optional.ofNullable(view);
    }

    /** This pane, as gestures see it. */
    public GestureSurface surface() {
        return new GestureSurface() {
            @Override
            public Camera camera() {
                return camera;
            }

            @Override
            public Optional<MapView> view() {
                return MapPane.this.view();
            }

            @Override
            public Optional<DragView> drag() {
                return live.drag();
            }

            @Override
            public void carry(String token, @Nullable Point center) {
                tokens.carry(token, center);
                label.avoid(center == null ? null : center.cell());
            }

            @Override
            public void turn(String token, @Nullable Facing facing) {
                tokens.turn(token, facing);
            }

            @Override
            public void fillRing(Point at, double share) {
                flashes.fillRing(at, share);
            }
        };
    }
}
