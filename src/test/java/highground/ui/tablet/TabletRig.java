package highground.ui.tablet;

import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;

import highground.app.Games;
import highground.combat.Encounter;
import highground.combat.game.Order;
import highground.forms.Action;
import highground.forms.Values;
import highground.geometry.Cell;
import highground.seats.Intent;
import highground.storage.Home;
import highground.ui.tablet.screen.Tablet;
import highground.ui.touch.Touches;
import highground.web.Addresses;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Labeled;
import javafx.scene.control.ScrollPane;
import javafx.scene.text.Text;
import javafx.stage.Stage;
import javafx.stage.StageStyle;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.kordamp.ikonli.javafx.FontIcon;
import org.testfx.api.FxToolkit;
import org.testfx.util.WaitForAsyncUtils;

/** The real tablet in a headless window, with its own home folder, worked by one finger. */
@Tag("window")
public abstract class TabletRig {
    @TempDir
    protected Path folder;

    protected RecordingTv tv;
    protected Finger finger = Finger.MOUSE;
    protected Home home;
    protected Tablet tablet;
    protected Scene scene;
    protected int gestures;
    private Stage stage;

    /** What double taps and held buttons are timed by. It moves only when the rig says so. */
    private final AtomicLong millis = new AtomicLong();

    /** A first launch, or whatever the home folder holds. */
    protected void launch(int width, int height) throws Exception {
        home = Home.open(folder, Games.all());
        show(width, height);
    }

    /** Starts on this encounter, with the first launch's hints seen and no animation to wait for. */
    protected void launch(Encounter encounter) throws Exception {
        home = Home.open(folder, Games.all());
        home.library().create(encounter);
        home.preferences()
                .put(
                        "tablet",
                        Values.of("learned", List.of("DRAG", "TAP", "HOLD"))
                                .with("mirrored", false)
                                .with("gameChosen", true)
                                .with("motion", false));
        show(1280, 800);
    }

    private void show(int width, int height) throws Exception {
        FxToolkit.registerPrimaryStage();
        WaitForAsyncUtils.clearExceptions();
        beforeLaunch();
        run(() -> {
            tv = new RecordingTv(home.pictures());
            tablet = new Tablet(
                    home, Games.all(), tv, () -> List.of(new Addresses.Address(Addresses.LOOPBACK, "lo", true)));
            scene = tablet.start(width, height, Optional.empty());
            Touches.setClock(scene, millis::get);
            stage = new Stage(StageStyle.UNDECORATED);
            stage.setScene(scene);
            stage.setX(0);
            stage.setY(0);
            stage.show();
        });
    }

    protected void beforeLaunch() {}

    protected void restart() throws Exception {
        quit();
        launch(1280, 800);
    }

    @AfterEach
    protected void quit() {
        if (stage != null) {
            Stream.of(Finger.values()).forEach(Finger::up);
            run(() -> {
                tablet.stop();
                stage.close();
            });
            stage = null;
            home.close();
            try {
                WaitForAsyncUtils.checkException();
            } catch (Throwable failure) {
                fail("The UI thread threw", failure);
            }
        }
    }

    protected void run(Runnable action) {
        WaitForAsyncUtils.waitForAsyncFx(60_000, action);
    }

    /** Asks on the UI thread, once everything is laid out. */
    protected <T> T ask(Callable<T> question) {
        return WaitForAsyncUtils.waitForAsyncFx(60_000, () -> {
            layOut();
            return question.call();
        });
    }

    /** For the UI thread. */
    protected void layOut() {
        for (int pass = 0; pass < 2; pass++) {
            scene.getRoot().applyCss();
            scene.getRoot().layout();
        }
    }

    protected void until(Callable<Boolean> condition) {
        try {
            WaitForAsyncUtils.waitFor(Long.getLong("patience", 30), TimeUnit.SECONDS, () -> ask(condition));
        } catch (TimeoutException never) {
            fail("It never came to pass. On screen: " + texts());
        }
    }

    protected Encounter now() {
        return ask(() -> tablet.table().truth());
    }

    protected Order order() {
        return now().rules().order(now());
    }

    protected Point2D at(Cell cell) {
        return ask(() ->
                scene.getRoot().localToScreen(tablet.mapTools().map().camera().toScene(cell.center())));
    }

    protected Point2D at(String figure) {
        return at(now().figure(figure).at());
    }

    protected void pass(long time) {
        millis.addAndGet(time);
    }

    /** A deliberate tap, well after the last. */
    protected void tap(Point2D point) {
        pass(1000);
        tapAtOnce(point);
    }

    protected void tapAtOnce(Point2D point) {
        finger.down(point);
        lift();
    }

    protected void doubleTap(Point2D point) {
        tap(point);
        pass(150);
        run(this::layOut);
        tapAtOnce(point);
    }

    /** Taps the button with this text or accessible name, or failing that the first whose name begins so. */
    protected void tap(String name) {
        tap(find(name));
    }

    protected Point2D find(String name) {
        until(() -> button(name).isPresent());
        run(() -> scrollTo(button(name).orElseThrow()));
        return ask(() -> {
            Node button = button(name).orElseThrow();
            Bounds bounds = button.localToScreen(button.getLayoutBounds());
            return new Point2D(bounds.getCenterX(), bounds.getCenterY());
        });
    }

    private Optional<Node> button(String name) {
        // What lies on top comes last in the scene.
        List<Node> buttons = shown().filter(
                        node -> node instanceof ButtonBase || node.getAccessibleRole() == AccessibleRole.BUTTON)
                .toList()
                .reversed();
        return buttons.stream()
                .filter(node ->
                        name.equals(nameOf(node)) || (node instanceof Labeled label && name.equals(label.getText())))
                .findFirst()
                .or(() -> buttons.stream()
                        .filter(node -> nameOf(node).startsWith(name))
                        .findFirst());
    }

    protected static String nameOf(Node node) {
        String accessible = node.getAccessibleText();
        return accessible != null && !accessible.isEmpty()
                ? accessible
                : node instanceof Labeled label && label.getText() != null ? label.getText() : "";
    }

    private static void scrollTo(Node node) {
        for (Node parent = node.getParent(); parent != null; parent = parent.getParent()) {
            if (parent instanceof ScrollPane pane) {
                Bounds inside = pane.getContent().sceneToLocal(node.localToScene(node.getLayoutBounds()));
                Bounds all = pane.getContent().getLayoutBounds();
                Bounds seen = pane.getViewportBounds();
                pane.setVvalue(Math.clamp(
                        (inside.getCenterY() - seen.getHeight() / 2) / Math.max(1, all.getHeight() - seen.getHeight()),
                        0,
                        1));
                pane.setHvalue(Math.clamp(
                        (inside.getCenterX() - seen.getWidth() / 2) / Math.max(1, all.getWidth() - seen.getWidth()),
                        0,
                        1));
            }
        }
    }

    /** Drags and keeps the finger down. */
    protected void pull(Point2D from, Point2D to) {
        pass(1000);
        finger.down(from);
        for (int step = 1; step <= 3; step++) {
            finger.move(from.interpolate(to, step / 3.0));
        }
    }

    protected void lift() {
        finger.up();
        gestures++;
    }

    protected void drag(Point2D from, Point2D to) {
        pull(from, to);
        lift();
    }

    protected void hold(Point2D point, Callable<Boolean> answered) {
        press(point, answered);
        finger.linger();
        lift();
    }

    /** Keeps the finger down, and lets time pass until it is answered. */
    protected void press(Point2D point, Callable<Boolean> answered) {
        pass(1000);
        finger.down(point);
        until(() -> {
            pass(100);
            return answered.call();
        });
    }

    /** Every node that is on show. For the UI thread. */
    protected Stream<Node> shown() {
        return shown(scene.getRoot());
    }

    private static Stream<Node> shown(Node node) {
        if (!node.isVisible()) {
            return Stream.empty();
        }
        return Stream.concat(
                Stream.of(node),
                node instanceof Parent parent
                        ? parent.getChildrenUnmodifiable().stream().flatMap(TabletRig::shown)
                        : Stream.empty());
    }

    protected List<String> texts() {
        return ask(() -> shown().filter(node -> node instanceof Text && !(node instanceof FontIcon))
                .map(node -> ((Text) node).getText())
                .filter(text -> text != null && !text.isBlank())
                .toList());
    }

    protected void assertShows(String part) {
        assertTrue(texts().stream().anyMatch(text -> text.contains(part)), () -> "“" + part + "” is not in " + texts());
    }

    protected void assertHides(String part) {
        assertTrue(texts().stream().noneMatch(text -> text.contains(part)), () -> "“" + part + "” is in " + texts());
    }

    /** Opens an action's card as a button for it would. For the UI thread. */
    protected void take(Action action) {
        tablet.seat().send(new Intent.Take(action), tablet.seat().revision());
    }
}
