package highground.ui.tablet.screen;

import highground.ui.tablet.form.FormPane;
import highground.ui.tablet.parts.Layouts;
import highground.ui.tablet.parts.Panel;
import highground.ui.tablet.parts.Panels;
import highground.ui.tablet.parts.Settings;
import java.util.List;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.layout.VBox;

/** This tablet's own settings. */
final class SettingsPanel implements Panel {
    private final Panels panels;
    private final Settings settings;
    private final FormPane form;

    @FXML
    private VBox rows;

    @FXML
    private Node withoutPin;

    @FXML
    private Node withPin;

    SettingsPanel(Panels panels, Settings settings, Runnable changed) {
        this.panels = panels;
        this.settings = settings;
        form = new FormPane(
                (key, values) -> {
                    settings.set(key, values.flag(key, false));
                    changed.run();
                },
                panels::say);
        Layouts.load(this);
        rows.getChildren().addFirst(form);
    }

    @Override
    public void refresh() {
        form.show(List.of(Settings.HINTS, Settings.MOTION, Settings.MIRRORED), settings.all());
        boolean hasPin = !settings.all().text(PinPanel.KEY, "").isEmpty();
        Layouts.show(withPin, hasPin);
        Layouts.show(withoutPin, !hasPin);
    }

    @FXML
    void choosePin() {
        panels.openPanel(new PinPanel("Choose a PIN", this::confirm));
    }

    @FXML
    void removePin() {
        setPin("");
    }

    /** A PIN mistyped once would lock the GM out. */
    private void confirm(String pin) {
        panels.openPanel(new PinPanel("The same PIN again", again -> {
            if (again.equals(pin)) {
                setPin(pin);
            } else {
                panels.say("The two differ, so no PIN was set.");
                panels.openPanel(this);
            }
        }));
    }

    private void setPin(String pin) {
        settings.set(PinPanel.KEY, pin);
        panels.openPanel(this);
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
