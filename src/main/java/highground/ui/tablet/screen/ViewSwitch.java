package highground.ui.tablet.screen;

import highground.forms.Values;
import highground.ui.tablet.form.FormPanel;
import highground.ui.tablet.parts.Parts;
import highground.ui.tablet.parts.Settings;
import highground.ui.tablet.tv.Mirrors;
import highground.ui.touch.HoldButton;
import highground.ui.touch.Touches;
import highground.view.Viewer;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.beans.InvalidationListener;
import javafx.beans.WeakInvalidationListener;
import javafx.scene.layout.StackPane;
import javafx.stage.Screen;

/** Table mode is one tap away. The way back takes a hold, then the PIN if there is one, and a warning if mirrored. */
final class ViewSwitch extends StackPane {
    private final Overlays panels;
    private final Settings settings;
    private final Supplier<Viewer> viewer;
    private final Consumer<Viewer> switchTo;
    private final HoldButton button = new HoldButton();
    private final InvalidationListener rearranged = _ -> Platform.runLater(this::lookForMirror);
    private boolean mirrorSeen;

    ViewSwitch(Overlays panels, Settings settings, Supplier<Viewer> viewer, Consumer<Viewer> switchTo) {
        this.panels = panels;
        this.settings = settings;
        this.viewer = viewer;
        this.switchTo = switchTo;
        button.setId("view");
        button.setOnAction(_ -> tapped());
        getChildren().add(button);
        setMinWidth(USE_PREF_SIZE);
        Screen.getScreens().addListener(new WeakInvalidationListener(rearranged));
        Platform.runLater(this::lookForMirror);
    }

    /** A mirror that the system owns up to needs no question, and outweighs an answer given without it. */
    private void lookForMirror() {
        boolean before = mirrorSeen;
        mirrorSeen = Mirrors.reported();
        if (mirrorSeen && !before && viewer.get() == Viewer.GM) {
            switchTo.accept(Viewer.PLAYERS);
            panels.say("Another display mirrors this screen, so this is table mode.");
        }
    }

    void refresh() {
        boolean gm = viewer.get() == Viewer.GM;
        String text = gm ? "Table mode" : "Hold for GM view";
        if (!text.equals(button.getText()) || button.getGraphic() == null) {
            button.setText(text);
            button.setAccessibleText(text);
            button.setGraphic(Parts.icon(gm ? "mdi2a-account-group-outline" : "mdi2l-lock-outline"));
            button.setOnHeld(gm ? null : _ -> new PinCheck(panels, settings).pass(this::warnIfMirrored));
            Touches.renewed(button);
        }
    }

    private void tapped() {
        if (viewer.get() == Viewer.GM) {
            switchTo.accept(Viewer.PLAYERS);
        } else {
            panels.say("Keep the button pressed until it has filled.");
        }
    }

    private void warnIfMirrored() {
        if (!mirrorSeen && !settings.isOn(Settings.MIRRORED)) {
            switchTo.accept(Viewer.GM);
            return;
        }
        panels.openPanel(new FormPanel(panels, "The TV mirrors this screen", _ -> List.of(), Values.NONE)
                .above(Parts.label("The GM view shows every secret, on the TV too. Turn the TV off or away first."))
                .with(Parts.button("Stay here", "", panels::closePanel))
                .with(Parts.button("Show GM view", "", () -> switchTo.accept(Viewer.GM), "urgent")));
    }
}
