package highground.ui.tv;

import highground.view.tv.TvSetup;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.beans.InvalidationListener;
import javafx.beans.Observable;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.Cursor;
import javafx.scene.Scene;
import javafx.scene.input.KeyCombination;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.StageStyle;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the TV's window on its display and off the controls. It fills another display, or with none is an ordinary
 * window; it goes when its display is unplugged, and returns with it.
 */
final class TvStage {
    /** A window manager that insists gets its way, rather than a tug of war. */
    private static final int MOST_RETURNS = 5;

    private final Scene scene;
    private final Supplier<List<Displays.Plugged>> plugged;
    private final Runnable replaced;
    private final Runnable changed;
    private final InvalidationListener rearranged = _ -> Platform.runLater(this::lookAgain);
    private Supplier<Optional<Window>> tablet = Optional::empty;
    private List<Observable> watched = List.of();
    private Optional<Displays.Display> display = Optional.empty();
    private String chosen = TvSetup.ANY_SCREEN;
    private @Nullable Stage stage;
    private boolean on;
    private int returns;

    /**
     * @param replaced hears that a window came or went
     * @param changed hears of anything that the tablet may want to tell
     */
    TvStage(Scene scene, Supplier<List<Displays.Plugged>> plugged, Runnable replaced, Runnable changed) {
        this.scene = scene;
        this.plugged = plugged;
        this.replaced = replaced;
        this.changed = changed;
    }

    static List<Displays.Plugged> realDisplays() {
        return Screen.getScreens().stream()
                .map(each -> new Displays.Plugged(each.getBounds(), each.getOutputScaleX()))
                .toList();
    }

    void keepClearOf(Supplier<Optional<Window>> window) {
        tablet = window;
    }

    /** @param asked whether the GM asked just now, and so expects to see a window somewhere */
    void turnOn(boolean asked) {
        if (!on) {
            on = true;
            // The controls may be moved onto the TV's display, by hand or because their own was switched off.
            watched = tablet.get()
                    .map(window -> List.<Observable>of(Screen.getScreens(), window.xProperty(), window.yProperty()))
                    .orElse(List.of(Screen.getScreens()));
            watched.forEach(each -> each.addListener(rearranged));
        }
        place(asked);
    }

    void turnOff() {
        on = false;
        watched.forEach(each -> each.removeListener(rearranged));
        takeDown();
        changed.run();
    }

    void choose(String screen) {
        if (!screen.equals(chosen)) {
            chosen = screen;
            place(true);
        }
    }

    /** The displays, or the controls' place on them, may have changed. */
    void lookAgain() {
        place(false);
    }

    boolean isOn() {
        return on;
    }

    boolean isUp() {
        return stage != null;
    }

    /** Whose settings count. While a display is unplugged, they are still its own. */
    String displayId() {
        return display.map(Displays.Display::id).orElse(TvSetup.WINDOW);
    }

    /** The whole of the glass that the picture is on. */
    Rectangle2D glass() {
        return display.map(Displays.Display::bounds)
                .orElseGet(() -> Screen.getPrimary().getBounds());
    }

    List<Displays.Display> others() {
        Rectangle2D primary = Screen.getPrimary().getBounds();
        Point2D controls = tablet.get()
                .filter(Window::isShowing)
                .map(TvStage::middle)
                .orElse(new Point2D(primary.getMinX() + 1, primary.getMinY() + 1));
        return Displays.besides(controls, plugged.get());
    }

    private void place(boolean asked) {
        if (on) {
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
        changed.run();
    }

    private void putUp() {
        // A full-screen stage sinks behind other windows on Windows once it loses the focus.
        Stage next = new Stage(display.isPresent() ? StageStyle.UNDECORATED : StageStyle.DECORATED);
        Rectangle2D bounds = display.map(Displays.Display::bounds).orElseGet(TvStage::windowBounds);
        stage = next;
        next.setTitle("Highground TV");
        next.setScene(scene);
        scene.setCursor(display.isPresent() ? Cursor.NONE : Cursor.DEFAULT);
        next.setX(bounds.getMinX());
        next.setY(bounds.getMinY());
        next.setWidth(bounds.getWidth());
        next.setHeight(bounds.getHeight());
        next.setOnCloseRequest(request -> {
            // A Mac's Quit asks every window at once. The tablet must hear of it first, or the TV would be saved as
            // off.
            request.consume();
            Platform.runLater(this::turnOff);
        });
        returns = 0;
        next.xProperty().subscribe((_, _) -> Platform.runLater(this::returnIfStrayed));
        next.yProperty().subscribe((_, _) -> Platform.runLater(this::returnIfStrayed));
        next.show();
        if (display.isPresent() && System.getProperty("os.name", "").startsWith("Mac")) {
            // There, only a full-screen window may cover the menu bar.
            next.setFullScreenExitHint("");
            next.setFullScreenExitKeyCombination(KeyCombination.NO_MATCH);
            next.setFullScreen(true);
        }
        replaced.run();
        if (display.isPresent()) {
            tablet.get().ifPresent(Window::requestFocus);
        }
    }

    /** A busy window manager now and then opens a window in the desktop's corner, wherever it was asked to. */
    private void returnIfStrayed() {
        Stage up = stage;
        Rectangle2D glass = glass();
        if (up != null && display.isPresent() && !glass.contains(middle(up)) && returns < MOST_RETURNS) {
            returns++;
            up.setX(glass.getMinX());
            up.setY(glass.getMinY());
        } else if (up != null && display.isEmpty() && returns < MOST_RETURNS && hasLostItsTitle(up)) {
            returns++;
            up.setX(windowBounds().getMinX());
            up.setY(windowBounds().getMinY());
        }
    }

    /** In the corner, it is the picture that lies at the top edge. One that the GM has sized is left where it is. */
    private boolean hasLostItsTitle(Stage up) {
        Rectangle2D room = Screen.getPrimary().getVisualBounds();
        boolean inCorner = returns == 0 && up.getX() <= room.getMinX() && up.getY() <= room.getMinY();
        return Math.abs(up.getWidth() - windowBounds().getWidth()) < 8
                && room.contains(middle(up))
                && (inCorner || up.getY() < room.getMinY());
    }

    private static Point2D middle(Window window) {
        return new Point2D(window.getX() + window.getWidth() / 2, window.getY() + window.getHeight() / 2);
    }

    private static Rectangle2D windowBounds() {
        Rectangle2D room = Screen.getPrimary().getVisualBounds();
        double width = Math.rint(Math.min(960, room.getWidth() * 0.6));
        double height = Math.rint(width * 9 / 16);
        return new Rectangle2D(
                room.getMinX() + 24, room.getMinY() + Math.max(0, (room.getHeight() - height) / 2), width, height);
    }

    private void takeDown() {
        Stage gone = stage;
        if (gone != null) {
            stage = null;
            gone.hide();
            gone.setScene(null);
            replaced.run();
        }
    }
}
