package highground.ui.tablet.screen;

import highground.forms.Values;
import highground.ui.tablet.form.FormPanel;
import highground.ui.tablet.parts.Desk;
import highground.ui.tablet.parts.Parts;
import highground.ui.tablet.parts.Settings;
import highground.ui.tablet.tv.Mirrors;
import highground.view.Viewer;
import java.util.List;
import java.util.function.Consumer;
import javafx.animation.KeyFrame;
import javafx.animation.KeyValue;
import javafx.animation.Timeline;
import javafx.application.Platform;
import javafx.beans.InvalidationListener;
import javafx.beans.WeakInvalidationListener;
import javafx.scene.control.Button;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.stage.Screen;
import javafx.util.Duration;

/** Table mode is one tap away. The way back takes a hold, then the PIN if there is one, and a warning if mirrored. */
final class ViewSwitch extends StackPane {
    private static final Duration HOLD = Duration.millis(1200);

    private final Desk desk;
    private final Consumer<Viewer> switchTo;
    private final Button button = new Button();
    private final Timeline hold;
    private final InvalidationListener rearranged = _ -> Platform.runLater(this::lookForMirror);
    private boolean heldLongEnough;
    private boolean mirrorSeen;

    ViewSwitch(Desk desk, Consumer<Viewer> switchTo) {
        this.desk = desk;
        this.switchTo = switchTo;
        Region fill = new Region();
        fill.getStyleClass().add("hold-fill");
        fill.setMouseTransparent(true);
        fill.setScaleX(0);
        hold = new Timeline(
                new KeyFrame(Duration.ZERO, new KeyValue(fill.scaleXProperty(), 0)),
                new KeyFrame(HOLD, new KeyValue(fill.scaleXProperty(), 1)));
        hold.setOnFinished(_ -> {
            heldLongEnough = true;
            fill.setScaleX(0);
            askForPin();
        });
        button.setId("view");
        button.armedProperty().subscribe((_, armed) -> {
            hold.stop();
            fill.setScaleX(0);
            heldLongEnough &= !armed;
            if (armed && desk.viewer() == Viewer.PLAYERS) {
                hold.playFromStart();
            }
        });
        button.setOnAction(_ -> tapped());
        getChildren().addAll(button, fill);
        setMinWidth(USE_PREF_SIZE);
        Screen.getScreens().addListener(new WeakInvalidationListener(rearranged));
        Platform.runLater(this::lookForMirror);
    }

    /** A mirror that the system owns up to needs no question, and outweighs an answer given without it. */
    private void lookForMirror() {
        boolean before = mirrorSeen;
        mirrorSeen = Mirrors.reported();
        if (mirrorSeen && !before && desk.viewer() == Viewer.GM) {
            switchTo.accept(Viewer.PLAYERS);
            desk.say("Another display mirrors this screen, so this is table mode.");
        }
    }

    void refresh() {
        boolean gm = desk.viewer() == Viewer.GM;
        String text = gm ? "Table mode" : "Hold for GM view";
        if (!text.equals(button.getText()) || button.getGraphic() == null) {
            button.setText(text);
            button.setAccessibleText(text);
            button.setGraphic(Parts.icon(gm ? "mdi2a-account-group-outline" : "mdi2l-lock-outline"));
        }
    }

    private void tapped() {
        if (heldLongEnough) {
            heldLongEnough = false;
        } else if (desk.viewer() == Viewer.GM) {
            switchTo.accept(Viewer.PLAYERS);
        } else {
            desk.say("Keep the button pressed until it has filled.");
        }
    }

    private void askForPin() {
        String pin = Settings.all(desk).text(PinPanel.KEY, "");
        if (pin.isEmpty()) {
            warnIfMirrored();
            return;
        }
        desk.openPanel(new PinPanel("Enter the PIN", entered -> {
            if (entered.equals(pin)) {
                warnIfMirrored();
            } else {
                desk.say("That is not the PIN.");
            }
        }));
    }

    private void warnIfMirrored() {
        if (!mirrorSeen && !Settings.isOn(desk, Settings.MIRRORED)) {
            switchTo.accept(Viewer.GM);
            return;
        }
        desk.openPanel(new FormPanel(desk, "The TV mirrors this screen", _ -> List.of(), Values.NONE)
                .above(Parts.label("The GM view shows every secret, on the TV too. Turn the TV off or away first."))
                .with(Parts.button("Stay here", "", desk::closePanel))
                .with(Parts.button("Show GM view", "", () -> switchTo.accept(Viewer.GM), "urgent")));
    }
}
