package highground.ui.tablet.screen;

import highground.campaign.OpenCampaign;
import highground.forms.Offer;
import highground.seats.Intent;
import highground.storage.Home;
import highground.ui.tablet.editor.EditorBar;
import highground.ui.tablet.fog.FogPanel;
import highground.ui.tablet.handouts.HandoutPresenter;
import highground.ui.tablet.handouts.HandoutsPanel;
import highground.ui.tablet.log.LogPanel;
import highground.ui.tablet.parts.MapTools;
import highground.ui.tablet.parts.Settings;
import highground.ui.tablet.roster.RosterPanel;
import highground.ui.tablet.sheet.FigureForms;
import highground.ui.tablet.tools.ToolsBar;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Opens the tablet's own tools and forms, each with what it needs. */
final class PanelFactory {
    private final TabletSeat seat;
    private final Overlays overlays;
    private final MapTools mapTools;
    private final Home home;
    private final Supplier<OpenCampaign> campaign;
    private final HandoutPresenter presenter;

    PanelFactory(
            TabletSeat seat,
            Overlays overlays,
            MapTools mapTools,
            Home home,
            Supplier<OpenCampaign> campaign,
            HandoutPresenter presenter) {
        this.campaign = campaign;
        this.presenter = presenter;
        this.seat = seat;
        this.overlays = overlays;
        this.mapTools = mapTools;
        this.home = home;
    }

    void roster() {
        overlays.openPanel(new RosterPanel(campaign.get(), overlays, mapTools, home.pictures()));
    }

    FigureForms figureForms() {
        return new FigureForms(
                seat, overlays, home.pictures(), figure -> RosterPanel.keep(campaign.get(), overlays, figure));
    }

    void handouts() {
        overlays.openPanel(new HandoutsPanel(campaign.get(), presenter, overlays, home.pictures()));
    }

    void fog() {
        overlays.openPanel(
                new FogPanel(seat, overlays, mapTools, () -> seat.own().secrets(), seat));
    }

    void editor() {
        EditorBar.show(seat, overlays, mapTools);
    }

    void ruler() {
        ToolsBar.show(seat, overlays, mapTools);
    }

    void toggleLog() {
        if (overlays.panel().filter(LogPanel.class::isInstance).isPresent()) {
            overlays.closePanel();
        } else {
            overlays.openPanel(new LogPanel(() -> seat.own().log()));
        }
    }

    void menu(EncounterChooser chooser, Runnable invite, Runnable settingsChanged) {
        Consumer<Offer> take = offer -> {
            overlays.closePanel();
            seat.accept(new Intent.Take(offer.action()));
        };
        overlays.openPanel(new MenuPanel(
                campaign.get(),
                overlays,
                chooser,
                mapTools,
                invite,
                () -> seat.own().controls().menu(),
                take,
                () -> new SettingsPanel(overlays, new Settings(home.preferences()), campaign.get(), settingsChanged)));
    }
}
