package highground.ui.tablet.screen;

import highground.forms.Values;
import highground.ui.tablet.form.FormPanel;
import highground.ui.tablet.parts.Desk;
import highground.ui.tablet.parts.Parts;
import highground.ui.tablet.parts.Settings;
import highground.ui.tablet.tv.Mirrors;
import highground.ui.touch.HoldButton;
import highground.ui.touch.Touches;
import highground.view.Viewer;
import java.util.List;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.beans.InvalidationListener;
import javafx.beans.WeakInvalidationListener;
import javafx.scene.layout.StackPane;
import javafx.stage.Screen;

/** Table mode is one tap away. The way back takes a hold, then the PIN if there is one, and a warning if mirrored. */
final class ViewSwitch extends StackPane {
    private final Desk desk;
    private final Consumer<Viewer> switchTo;
    private final HoldButton button = new HoldButton();
    private final InvalidationListener rearranged = _ -> Platform.runLater(this::lookForMirror);
    private boolean mirrorSeen;

    ViewSwitch(Desk desk, Consumer<Viewer> switchTo) {
        this.desk = desk;
        this.switchTo = switchTo;
        button.setId("view");
        button.setOnTapped(_ -> tapped());
        getChildren().add(button);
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
            button.setOnHeld(gm ? null : _ -> askForPin());
            Touches.renewed(button);
        }
    }

    private void tapped() {
        if (desk.viewer() == Viewer.GM) {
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
