package highground.ui.tablet;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import highground.combat.figure.Posture;
import highground.table.Fights;
import highground.ui.tablet.form.Stepper;
import highground.ui.tablet.parts.Settings;
import highground.view.Viewer;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.atomic.AtomicInteger;
import javafx.fxml.FXML;
import javafx.fxml.FXMLLoader;
import javafx.geometry.Point2D;
import javafx.scene.control.Button;
import javafx.scene.layout.Pane;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

@ParameterizedClass
@EnumSource(Finger.class)
class HoldTest extends TabletRig {
    private final AtomicInteger count = new AtomicInteger();

    HoldTest(Finger by) {
        finger = by;
    }

    private double filled() {
        return scene.lookup("#view .hold-fill").getScaleX();
    }

    @Test
    void theGmsViewComesOnlyOnceTheButtonHasFilled() throws Exception {
        launch(Fights.cinematic());
        tap("Table mode");
        Point2D button = find("Hold for GM view");

        pass(1000);
        finger.down(button);
        pass(600);
        until(() -> filled() == 0.5);
        lift();
        assertEquals(0, ask(this::filled));
        assertShows("Keep the button pressed");

        pass(1000);
        finger.down(button);
        pass(600);
        until(() -> filled() == 0.5);
        finger.move(button.add(0, 90));
        assertEquals(0, ask(this::filled));
        lift();
        assertEquals(Viewer.PLAYERS, tablet.seat().seat().viewer());

        hold(button, () -> tablet.seat().seat().viewer() == Viewer.GM);
        assertEquals(Viewer.GM, tablet.seat().seat().viewer());
        tap("Table mode");
        assertEquals(Viewer.PLAYERS, tablet.seat().seat().viewer());
    }

    @FXML
    void held() {
        count.addAndGet(10);
    }

    @FXML
    void tapped() {
        count.incrementAndGet();
    }

    @Test
    void aHoldButtonFromFxmlTellsAHoldFromATap() throws Exception {
        launch(Fights.cinematic());
        String fxml = """
                <?import highground.ui.touch.HoldButton?>
                <HoldButton text="Rest here" onHeld="#held" onAction="#tapped"/>
                """;
        FXMLLoader loader = new FXMLLoader();
        loader.setController(this);
        Button button = ask(() -> loader.load(new ByteArrayInputStream(fxml.getBytes(StandardCharsets.UTF_8))));
        run(() -> ((Pane) scene.getRoot()).getChildren().add(button));

        hold(find("Rest here"), () -> count.get() > 0);
        tap("Rest here");

        assertEquals(11, count.get());
    }

    /** Its second field follows the first, as a card's prices do, so each step makes the controls anew. */
    @Test
    void aStepperRepeatsWhileHeldAndCountsATapOnce() throws Exception {
        launch(Fights.cinematic());
        run(() -> ((Pane) scene.getRoot()).getChildren().add(new Stepper("Count", count::toString, count::addAndGet)));

        doubleTap(find("More: Count"));
        assertEquals(2, count.get());

        press(find("More: Count"), () -> count.get() >= 5);
        // The clock stands still now, so one more frame makes any step that is due.
        run(Frames::next);
        int held = count.get();
        lift();
        pass(1000);
        run(Frames::next);
        assertEquals(held, count.get());

        tap("Less: Count");
        assertEquals(held - 1, count.get());
    }

    @Test
    void whatAppearsUnderARestingFingerIsNotTappedAsItLifts() throws Exception {
        launch(Fights.cinematic());
        Button cover = ask(() -> new Button("Cover"));
        press(at("bodo"), () -> tablet.panel().isPresent());
        run(() -> {
            cover.setMaxSize(Double.MAX_VALUE, Double.MAX_VALUE);
            cover.setOnAction(_ -> cover.setVisible(false));
            ((Pane) scene.getRoot()).getChildren().add(cover);
        });
        assertShows("Cover");

        lift();

        assertTrue(ask(cover::isVisible));
        tap("Cover");
        assertFalse(ask(cover::isVisible));
    }

    @Test
    void theGmsHoldAnswersOneCardAndLeavesTheMapThePlayers() throws Exception {
        launch(Fights.cinematic());
        run(() -> new Settings(home.preferences()).set("pin", "4711"));
        tap("Table mode");
        drag(at("ana"), at("goon1"));
        assertShows("Does Goon 1 notice the attack from behind?");
        assertHides("Unaware");
        press(
                find("GM: hold to answer"),
                () -> tablet.panel().orElseThrow().title().contains("PIN"));
        lift();
        "4711".chars().forEach(digit -> tap(Character.toString(digit)));
        tap("Unaware");
        tap("Die shows 10");
        assertEquals(Posture.OUT, now().figure("goon1").posture());
        assertShows("Hold for GM view");
    }
}
