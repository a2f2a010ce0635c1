package highground.ui.tv;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;

import java.util.List;
import java.util.Optional;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.Scene;
import javafx.stage.Stage;
import javafx.stage.StageStyle;
import javafx.stage.Window;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.testfx.api.FxToolkit;
import org.testfx.util.WaitForAsyncUtils;

/** Parts of the one headless screen stand for displays. */
@Tag("window")
class TvStageTest {
    private static final Rectangle2D TABLET = new Rectangle2D(0, 0, 600, 400);
    private static final Rectangle2D TV = new Rectangle2D(600, 0, 640, 360);
    private static final Rectangle2D PROJECTOR = new Rectangle2D(1240, 0, 400, 300);

    private List<Rectangle2D> plugged = List.of(TABLET, TV);
    private Stage controls;
    private Scene scene;
    private TvStage stage;

    /** Waits for what the action left for later, too. */
    private static void run(Runnable action) {
        WaitForAsyncUtils.waitForAsyncFx(60_000, action);
        WaitForAsyncUtils.waitForAsyncFx(60_000, () -> {});
    }

    @BeforeEach
    void showTheControls() throws Exception {
        FxToolkit.registerPrimaryStage();
        run(() -> {
            controls = new Stage(StageStyle.UNDECORATED);
            controls.setScene(new Scene(new Group(), 300, 200));
            controls.setX(0);
            controls.setY(0);
            controls.show();
            scene = new Scene(new Group());
            stage = new TvStage(
                    scene,
                    () -> plugged.stream()
                            .map(bounds -> new Displays.Plugged(bounds, 1))
                            .toList(),
                    () -> {},
                    () -> {});
            stage.keepClearOf(() -> Optional.of(controls));
        });
    }

    @AfterEach
    void close() {
        run(() -> {
            stage.turnOff();
            controls.close();
        });
    }

    private void plug(Rectangle2D... displays) {
        plugged = List.of(displays);
        run(stage::lookAgain);
    }

    private Optional<Rectangle2D> covered() {
        return Optional.ofNullable(scene.getWindow())
                .map(window -> new Rectangle2D(window.getX(), window.getY(), window.getWidth(), window.getHeight()));
    }

    @Test
    void itFillsTheOtherDisplayGoesWithItAndReturnsWithIt() {
        run(() -> stage.turnOn(true));
        assertEquals(Optional.of(TV), covered());
        assertEquals(StageStyle.UNDECORATED, ((Stage) scene.getWindow()).getStyle());

        plug(TABLET);
        assertEquals(Optional.empty(), covered());
        assertEquals("640x360", stage.displayId());

        plug(TABLET, TV);
        assertEquals(Optional.of(TV), covered());
    }

    @Test
    void aWindowOpensOnlyWhenAskedForAndMovesToADisplayThatArrives() {
        plug(TABLET);
        run(() -> stage.turnOn(false));
        assertEquals(Optional.empty(), covered());

        run(() -> stage.turnOn(true));
        assertEquals(StageStyle.DECORATED, ((Stage) scene.getWindow()).getStyle());

        plug(TABLET, TV);
        assertEquals(Optional.of(TV), covered());
    }

    @Test
    void itWaitsForTheChosenDisplayAndIsNotDisturbedByOthers() {
        run(() -> {
            stage.choose("400x300");
            stage.turnOn(false);
        });
        assertEquals(Optional.empty(), covered());

        plug(TABLET, TV, PROJECTOR);
        assertEquals(Optional.of(PROJECTOR), covered());
        Window window = scene.getWindow();
        plug(TABLET, PROJECTOR);
        assertSame(window, scene.getWindow());
    }

    @Test
    void itGoesBackWhenItIsPutOverTheControls() {
        run(() -> stage.turnOn(true));
        run(() -> scene.getWindow().setX(0));

        assertEquals(Optional.of(TV), covered());
    }

    @Test
    void itChangesPlacesWithControlsThatMoveOntoItsDisplay() {
        run(() -> stage.turnOn(true));
        run(() -> controls.setX(700));

        assertEquals(Optional.of(TABLET), covered());
    }
}
