package highground.ui.tablet.tv;

import highground.forms.Values;
import highground.ui.map.MapPane;
import highground.ui.map.Viewport;
import highground.ui.tablet.TabletRig;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import javafx.animation.AnimationTimer;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.image.PixelFormat;
import javafx.scene.layout.Region;
import javafx.stage.Stage;
import javafx.stage.Window;

/** The real tablet with the real TV, which is a window below it. */
abstract class TvRig extends TabletRig {
    static final int WIDTH = 960;
    static final int HEIGHT = 540;

    /** What the TV was set to on an earlier evening. */
    Values remembered = Values.NONE;

    @Override
    protected void beforeLaunch() {
        home.preferences()
                .put(
                        "tv",
                        home.preferences()
                                .group("tv")
                                .with("screen", "window")
                                .with("motion", false)
                                .with(remembered));
    }

    void turnOn() {
        tap("Turn the TV on");
        moveTvAside();
        // With one display, it asks each time whether the TV is a mirror.
        if (texts().contains("No")) {
            tap("No");
        }
    }

    void moveTvAside() {
        until(() -> window().isPresent());
        run(() -> {
            Stage window = window().orElseThrow();
            // A first snapshot gives the scene its root's preferred size.
            ((Region) window.getScene().getRoot()).setPrefSize(WIDTH, HEIGHT);
            window.setY(820);
            window.setWidth(WIDTH);
            window.setHeight(HEIGHT);
            scene.getWindow().requestFocus();
        });
        until(() -> tvScene().getWidth() == WIDTH && tvScene().getHeight() == HEIGHT);
        // A window moves only with a later frame, and until then it takes the taps that are meant for the tablet.
        AtomicInteger frames = new AtomicInteger();
        AnimationTimer counter = new AnimationTimer() {
            @Override
            public void handle(long now) {
                frames.incrementAndGet();
            }
        };
        run(counter::start);
        until(() -> frames.get() >= 3);
        run(counter::stop);
    }

    static Optional<Stage> window() {
        return Window.getWindows().stream()
                .map(window -> window instanceof Stage stage && "Highground TV".equals(stage.getTitle()) ? stage : null)
                .flatMap(Stream::ofNullable)
                .findFirst();
    }

    /** For the UI thread. */
    static Scene tvScene() {
        Scene tv = window().orElseThrow().getScene();
        tv.getRoot().layout();
        return tv;
    }

    private static Stream<MapPane> maps(Node node) {
        return switch (node) {
            case MapPane map -> Stream.of(map);
            case Parent parent -> parent.getChildrenUnmodifiable().stream().flatMap(TvRig::maps);
            default -> Stream.empty();
        };
    }

    Viewport tvCamera() {
        return ask(() ->
                maps(tvScene().getRoot()).findFirst().orElseThrow().camera().viewport());
    }

    Optional<Node> onTv(String id) {
        return ask(() -> Optional.ofNullable(tvScene().lookup("#" + id)));
    }

    int[] tvPixels() {
        return ask(() -> {
            maps(tvScene().getRoot()).toList().forEach(MapPane::settle);
            int[] pixels = new int[WIDTH * HEIGHT];
            tvScene()
                    .snapshot(null)
                    .getPixelReader()
                    .getPixels(0, 0, WIDTH, HEIGHT, PixelFormat.getIntArgbInstance(), pixels, 0, WIDTH);
            return pixels;
        });
    }

    /** Drags one of the frame's handles by so many of the tablet's cells. */
    void dragHandle(String name, double columns, double rows) {
        Point2D handle = find(name);
        double cell = ask(() -> tablet.mapTools().map().camera().cellPixels());
        drag(handle, handle.add(columns * cell, rows * cell));
    }

    Bounds boundsOnTv(String id) {
        Node node = onTv(id).orElseThrow();
        return ask(() -> node.localToScene(node.getLayoutBounds()));
    }
}
