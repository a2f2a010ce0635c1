package highground.ui.tablet.screen;

import highground.campaign.OpenCampaign;
import highground.combat.game.HouseRules;
import highground.forms.Refusal;
import highground.forms.Values;
import highground.ui.tablet.about.AboutPanel;
import highground.ui.tablet.form.FormPane;
import highground.ui.tablet.form.FormPanel;
import highground.ui.tablet.parts.FxmlPanel;
import highground.ui.tablet.parts.Panels;
import highground.ui.tablet.parts.Parts;
import highground.ui.tablet.parts.Row;
import highground.ui.tablet.parts.Settings;
import java.util.List;
import javafx.fxml.FXML;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;

/** The campaign's house rules, and this tablet's own settings. */
public final class SettingsPanel extends FxmlPanel<Record> {
    private final OpenCampaign campaign;
    private final Panels panels;
    private final Settings settings;
    private final FormPane form;

    @FXML
    private VBox rows;

    @FXML
    private Row houseRules;

    @FXML
    private StackPane switches;

    SettingsPanel(Panels panels, Settings settings, OpenCampaign campaign, Runnable changed) {
        super("Settings");
        this.campaign = campaign;
        this.panels = panels;
        this.settings = settings;
        form = new FormPane(
                (key, values) -> {
                    settings.set(key, values.flag(key, false));
                    changed.run();
                },
                panels::say);
        load();
        switches.getChildren().add(form);
        houseRules.setNote(campaign.campaign().rules().name() + ", for the whole campaign");
    }

    @Override
    public void refresh() {
        form.show(List.of(Settings.HINTS, Settings.MOTION, Settings.MIRRORED), settings.all());
        bind("pin", !settings.all().text(PinPanel.KEY, "").isEmpty());
    }

    @FXML
    void editHouseRules() {
        FormPanel panel = new FormPanel(
                panels,
                "House rules",
                draft -> HouseRules.fields(campaign.armed().encounter().withHouse(draft)),
                campaign.house());
        panels.openPanel(panel.with(Parts.button("Reset all", "mdi2r-restore", () -> panel.setDraft(Values.NONE)))
                .keeping(this::setHouse));
    }

    private boolean setHouse(Values house) {
        try {
            return campaign.setHouse(house);
        } catch (Refusal refusal) {
            panels.say(refusal.reason());
            return false;
        }
    }

    @FXML
    void toggleFullScreen() {
        Stage window = (Stage) rows.getScene().getWindow();
        window.setFullScreen(!window.isFullScreen());
    }

    @FXML
    void showAbout() {
        panels.openPanel(new AboutPanel(panels));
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
}
