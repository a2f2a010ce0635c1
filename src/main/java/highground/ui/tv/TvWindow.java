package highground.ui.tv;

import highground.geometry.Point;
import highground.pictures.PictureStore;
import highground.ui.map.Viewport;
import highground.view.LiveView;
import highground.view.LogLine;
import highground.view.ScreenView;
import highground.view.TvSetup;
import highground.view.TvStatus;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import javafx.application.Platform;
import javafx.beans.InvalidationListener;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.Cursor;
import javafx.scene.Scene;
import javafx.scene.layout.Background;
import javafx.scene.layout.StackPane;
import javafx.scene.paint.Color;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.StageStyle;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/**
 * The TV's window. It fills another display, or with none is an ordinary window; it hides when its display is unplugged
 * and returns with it. While it is hidden or behind the curtain, it draws nothing of the latest view. Any failure shows
 * black.
 */
public final class TvWindow {
    private static final Logger LOG = Logger.getLogger(TvWindow.class.getName());

    private final PictureStore pictures;
    private final StackPane root = new StackPane();
    private final Scene scene = new Scene(root, Color.BLACK);
    private final InvalidationListener plugged = _ -> Platform.runLater(() -> place(false));
    private Supplier<Optional<Window>> tablet = Optional::empty;
    private Consumer<TvStatus> listener = _ -> {};
    private TvSetup setup = TvSetup.USUAL;
    private Optional<TvSetup.Frame> tabletFrame = Optional.empty();
    private Optional<Displays.Display> display = Optional.empty();
    private LiveView live = LiveView.NONE;
    private @Nullable ScreenView view;
    private @Nullable TvScreen screen;
    private @Nullable Stage stage;
    private boolean on;
    private boolean failed;

    public TvWindow(PictureStore pictures) {
        this.pictures = pictures;
        root.setBackground(Background.fill(Color.BLACK));
    }

    /** Says where the controls are, which the TV never covers and leaves the focus with. */
    public void keepClearOf(Supplier<Optional<Window>> window) {
        tablet = window;
    }

    public void listen(Consumer<TvStatus> next) {
        listener = next;
        report();
    }

    public void open() {
        turnOn();
        place(true);
    }

    /** Opens as soon as its display is there, and never as a window that nobody asked for. */
    public void openWhenPlugged() {
        turnOn();
        place(false);
    }

    private void turnOn() {
        if (!on) {
            on = true;
            Screen.getScreens().addListener(plugged);
        }
    }

    public void close() {
        on = false;
        Screen.getScreens().removeListener(plugged);
        takeDown();
        report();
    }

    public void apply(TvSetup next) {
        TvSetup before = setup;
        setup = next;
        if (!next.screen().equals(before.screen())) {
            place(true);
        }
        draw(shown -> {
            arrange(shown);
            if (before.curtain()) {
                catchUp(shown);
            }
        });
        report();
    }

    public void show(ScreenView next) {
        view = next;
        if (screen == null) {
            failed = false;
            build();
        } else if (setup.curtain()) {
            draw(shown -> shown.lineUp(next));
        } else {
            draw(shown -> shown.show(next, false));
        }
        report();
    }

    public void showLive(LiveView next) {
        live = next;
        drawUncovered(shown -> shown.showLive(next));
    }

    public void play(List<LogLine> lines) {
        drawUncovered(shown -> shown.play(lines));
    }

    public void ping(Point at) {
        drawUncovered(shown -> shown.ping(at));
    }

    /** Tells what the tablet shows, for the camera that mirrors it. */
    public void mirror(TvSetup.Frame frame) {
        tabletFrame = Optional.of(frame);
        draw(shown -> shown.mirror(tabletFrame));
    }

    /** Shows black until the next view, which is drawn from nothing. */
    public void blackOut() {
        failed = true;
        view = null;
        live = LiveView.NONE;
        screen = null;
        root.getChildren().clear();
        report();
    }

    private void fail(Throwable failure) {
        blackOut();
        LOG.log(Level.SEVERE, "The TV could not be drawn", failure);
    }

    private void drawUncovered(Consumer<TvScreen> drawing) {
        if (!setup.curtain()) {
            draw(drawing);
        }
    }

    private void draw(Consumer<TvScreen> drawing) {
        try {
            if (screen != null) {
                drawing.accept(screen);
            }
        } catch (RuntimeException | OutOfMemoryError failure) {
            fail(failure);
        }
    }

    private void build() {
        if (stage == null || failed) {
            return;
        }
        TvScreen fresh = new TvScreen(pictures, this::fail);
        screen = fresh;
        root.getChildren().setAll(fresh);
        fresh.camera().viewportProperty().addListener((_, _, _) -> report());
        draw(shown -> {
            arrange(shown);
            shown.resize(scene.getWidth(), scene.getHeight());
            shown.mirror(tabletFrame);
            catchUp(shown);
        });
    }

    private void arrange(TvScreen shown) {
        TvSetup.Display settings = setup.display(displayId());
        Rectangle2D glass = display.map(Displays.Display::bounds)
                .orElseGet(() -> Screen.getPrimary().getBounds());
        shown.arrange(
                setup,
                settings,
                settings.trueScale().map(scale -> scale.cellPixels(glass.getWidth(), glass.getHeight())));
    }

    private void catchUp(TvScreen shown) {
        if (view != null && setup.curtain()) {
            shown.lineUp(view);
        } else if (view != null) {
            shown.show(view, true);
            shown.showLive(live);
        }
    }

    private void place(boolean asked) {
        if (on) {
            String chosen = setup.screen();
            List<Displays.Display> others = others();
            // A display in use is kept while it lasts, whatever else comes and goes.
            Optional<Displays.Display> next = display.filter(others::contains)
                    .filter(_ -> !asked)
                    .or(() -> Displays.choose(others, chosen, asked));
            if (stage == null || !next.equals(display)) {
                takeDown();
                if (next.isPresent() || asked || chosen.equals(TvSetup.WINDOW)) {
                    display = next;
                    putUp();
                }
            }
        }
        report();
    }

    private void putUp() {
        // A full-screen stage sinks behind other windows on Windows once it loses the focus.
        Stage next = new Stage(display.isPresent() ? StageStyle.UNDECORATED : StageStyle.DECORATED);
        Rectangle2D bounds = display.map(Displays.Display::bounds).orElseGet(TvWindow::windowBounds);
        stage = next;
        next.setTitle("Highground TV");
        next.setScene(scene);
        scene.setCursor(display.isPresent() ? Cursor.NONE : Cursor.DEFAULT);
        next.setX(bounds.getMinX());
        next.setY(bounds.getMinY());
        next.setWidth(bounds.getWidth());
        next.setHeight(bounds.getHeight());
        next.setOnCloseRequest(_ -> close());
        next.show();
        build();
        if (display.isPresent()) {
            tablet.get().ifPresent(Window::requestFocus);
        }
    }

    private static Rectangle2D windowBounds() {
        Rectangle2D room = Screen.getPrimary().getVisualBounds();
        double width = Math.rint(Math.min(960, room.getWidth() * 0.6));
        double height = Math.rint(width * 9 / 16);
        return new Rectangle2D(
                room.getMinX() + 24, room.getMinY() + Math.max(0, (room.getHeight() - height) / 2), width, height);
    }

    private void takeDown() {
        screen = null;
        root.getChildren().clear();
        if (stage != null) {
            stage.hide();
            stage.setScene(null);
            stage = null;
        }
    }

    private List<Displays.Display> others() {
        Rectangle2D primary = Screen.getPrimary().getBounds();
        Point2D controls = tablet.get()
                .filter(Window::isShowing)
                .map(window ->
                        new Point2D(window.getX() + window.getWidth() / 2, window.getY() + window.getHeight() / 2))
                .orElse(new Point2D(primary.getMinX() + 1, primary.getMinY() + 1));
        return Displays.besides(
                controls,
                Screen.getScreens().stream()
                        .map(each -> new Displays.Plugged(each.getBounds(), each.getOutputScaleX()))
                        .toList());
    }

    private String displayId() {
        return display.map(Displays.Display::id).orElse(TvSetup.WINDOW);
    }

    private void report() {
        TvStatus.State state = !on
                ? TvStatus.State.OFF
                : stage == null ? TvStatus.State.WAITING : failed ? TvStatus.State.FAILED : TvStatus.State.SHOWING;
        Optional<TvSetup.Frame> frame = Optional.ofNullable(screen)
                .filter(_ -> view != null)
                .map(shown -> shown.camera().viewport())
                .filter(viewport -> !viewport.isEmpty())
                .map(Viewport::frame);
        List<TvStatus.Screen> screens = on
                ? others().stream()
                        .map(each -> new TvStatus.Screen(each.id(), each.label()))
                        .toList()
                : List.of();
        listener.accept(new TvStatus(state, screens, displayId(), frame));
    }
}
