package highground.ui.tablet.screen;

import highground.campaign.OpenCampaign;
import highground.forms.Offer;
import highground.ui.tablet.parts.FxmlPanel;
import highground.ui.tablet.parts.Layouts;
import highground.ui.tablet.parts.MapTools;
import highground.ui.tablet.parts.Panel;
import highground.ui.tablet.parts.Panels;
import highground.ui.tablet.parts.Parts;
import highground.ui.tablet.parts.Row;
import highground.ui.tablet.rating.RatingPanel;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.fxml.FXML;
import javafx.scene.layout.VBox;
import javafx.stage.Window;
import javafx.stage.WindowEvent;

/** What the GM needs only now and then. */
final class MenuPanel extends FxmlPanel<Record> {
    private final OpenCampaign campaign;
    private final Panels panels;
    private final EncounterChooser chooser;
    private final Supplier<List<Offer>> offers;
    private final Runnable invite;
    private final MapTools tools;
    private final Consumer<Offer> take;
    private final Supplier<Panel> settingsPanel;

    @FXML
    private VBox rows;

    @FXML
    private VBox offerRows;

    @FXML
    private Row rating;

    MenuPanel(
            OpenCampaign campaign,
            Panels panels,
            EncounterChooser chooser,
            MapTools tools,
            Runnable invite,
            Supplier<List<Offer>> offers,
            Consumer<Offer> take,
            Supplier<Panel> settingsPanel) {
        super(campaign.armed().encounter().name());
        this.campaign = campaign;
        this.panels = panels;
        this.chooser = chooser;
        this.invite = invite;
        this.tools = tools;
        this.offers = offers;
        this.take = take;
        this.settingsPanel = settingsPanel;
        load();
    }

    @Override
    public void refresh() {
        Layouts.fill(offerRows, offers.get(), offer -> Parts.offerRow(offer, take));
        Layouts.show(rating, campaign.campaign().rules().playbook().isPresent());
        Layouts.show(offerRows, !offerRows.getChildren().isEmpty());
    }

    @FXML
    void showLibrary() {
        chooser.showLibrary();
    }

    @FXML
    void invite() {
        invite.run();
    }

    @FXML
    void rate() {
        panels.openPanel(new RatingPanel(campaign.armed()::encounter, tools));
    }

    @FXML
    void openSettings() {
        panels.openPanel(settingsPanel.get());
    }

    @FXML
    void quit() {
        // The way of the window's own button, which makes sure that all is saved.
        Window window = rows.getScene().getWindow();
        window.fireEvent(new WindowEvent(window, WindowEvent.WINDOW_CLOSE_REQUEST));
    }
}
