package highground.ui.tablet.screen;

import highground.ui.tablet.form.FormPane;
import highground.ui.tablet.parts.Desk;
import highground.ui.tablet.parts.Panel;
import highground.ui.tablet.parts.Parts;
import highground.ui.tablet.parts.Settings;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.layout.VBox;

/** This tablet's own settings. */
final class SettingsPanel implements Panel {
    private final Desk desk;
    private final FormPane form;
    private final VBox rows = new VBox(8);

    SettingsPanel(Desk desk, Runnable changed) {
        this.desk = desk;
        form = new FormPane(
                (key, values) -> {
                    Settings.set(desk, key, values.flag(key, false));
                    changed.run();
                },
                desk::say);
    }

    @Override
    public void refresh() {
        form.show(List.of(Settings.HINTS, Settings.MOTION, Settings.MIRRORED), Settings.all(desk));
        boolean hasPin = !Settings.all(desk).text(PinPanel.KEY, "").isEmpty();
        rows.getChildren()
                .setAll(
                        form,
                        hasPin
                                ? Parts.row(
                                        "Remove the PIN",
                                        "Leaving table mode then takes only a hold",
                                        "mdi2l-lock-open-outline",
                                        () -> setPin(""))
                                : Parts.row(
                                        "Set a PIN",
                                        "Four digits, asked for when leaving table mode",
                                        "mdi2l-lock-outline",
                                        () -> desk.openPanel(new PinPanel("Choose a PIN", this::confirm))));
    }

    /** A PIN mistyped once would lock the GM out. */
    private void confirm(String pin) {
        desk.openPanel(new PinPanel("The same PIN again", again -> {
            if (again.equals(pin)) {
                setPin(pin);
            } else {
                desk.say("The two differ, so no PIN was set.");
                desk.openPanel(this);
            }
        }));
    }

    private void setPin(String pin) {
        Settings.set(desk, PinPanel.KEY, pin);
        desk.openPanel(this);
    }

    @Override
    public String title() {
        return "This tablet";
    }

    @Override
    public Node node() {
        return rows;
    }
}
