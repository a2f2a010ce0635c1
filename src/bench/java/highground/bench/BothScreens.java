package highground.bench;

import highground.app.Games;
import highground.geometry.Point;
import highground.storage.Home;
import highground.storage.UnusableFile;
import highground.ui.tablet.screen.Tablet;
import highground.ui.tv.TvWindow;
import highground.web.Addresses;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.logging.Level;
import java.util.logging.Logger;
import javafx.application.Platform;
import javafx.event.Event;
import javafx.event.EventType;
import javafx.geometry.Point2D;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.PickResult;
import javafx.stage.Stage;
import javafx.stage.StageStyle;
import javafx.stage.Window;

/** The real tablet and the real TV, both at 1920 × 1080, on the fight that a home folder holds. */
final class BothScreens {
    static final int WIDTH = 1920;
    static final int HEIGHT = 1080;

    /** The tablet's zoom: a cell is as wide as a finger. */
    static final int CELL = 48;

    private static final Logger JAVAFX = Logger.getLogger("javafx");

    final Home home;
    final Tablet tablet;

    BothScreens(Path folder) throws UnusableFile {
        JAVAFX.setLevel(Level.SEVERE);
        Thread.setDefaultUncaughtExceptionHandler((_, failure) -> {
            Logger.getGlobal().log(Level.SEVERE, "The benchmark failed", failure);
            Runtime.getRuntime().halt(1);
        });
        home = Home.open(folder, Games.all());
        Platform.startup(() -> {});
        Platform.setImplicitExit(false);
        TvWindow tv = Pulses.ask(() -> new TvWindow(home.pictures()));
        tablet = Pulses.ask(() -> new Tablet(home, Games.all(), tv, Addresses::ofThisComputer));
        Pulses.run(() -> {
            Stage stage = new Stage(StageStyle.UNDECORATED);
            stage.setScene(tablet.start(WIDTH, HEIGHT, Optional.empty()));
            stage.show();
            tv.open();
            for (Window window : windows()) {
                window.setX(0);
                window.setY(0);
                window.setWidth(WIDTH);
                window.setHeight(HEIGHT);
            }
            lookAtTheHall();
        });
        Pulses.settle();
        Pulses.run(() -> tablet.panels().say(""));
        if (!Pulses.ask(() -> windows().size() == 2
                && windows().stream().allMatch(window -> window.getScene().getWidth() == WIDTH))) {
            throw new IllegalStateException("Both windows must be " + WIDTH + " px wide; use no window manager.");
        }
    }

    static List<Window> windows() {
        return List.copyOf(Window.getWindows());
    }

    void lookAtTheHall() {
        tablet.mapTools().map().camera().lookAt(Reference.HALL.center(), CELL);
    }

    Point2D inScene(Point point) {
        return tablet.mapTools().map().camera().toScene(point);
    }

    void press(Point2D at) {
        mouse(MouseEvent.MOUSE_PRESSED, at);
    }

    void move(Point2D at) {
        mouse(MouseEvent.MOUSE_DRAGGED, at);
    }

    void lift(Point2D at) {
        mouse(MouseEvent.MOUSE_RELEASED, at);
    }

    private void mouse(EventType<MouseEvent> type, Point2D at) {
        double x = at.getX();
        double y = at.getY();
        PickResult map = new PickResult(tablet.mapTools().map(), x, y);
        Event.fireEvent(
                tablet.mapTools().map(),
                new MouseEvent(
                        type,
                        x,
                        y,
                        x,
                        y,
                        MouseButton.PRIMARY,
                        1,
                        false,
                        false,
                        false,
                        false,
                        true,
                        false,
                        false,
                        false,
                        false,
                        false,
                        map));
    }
}
