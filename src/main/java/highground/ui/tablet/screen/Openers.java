package highground.ui.tablet.screen;

import highground.forms.Offer;
import highground.seats.Intent;
import highground.storage.Home;
import highground.ui.tablet.editor.EditorBar;
import highground.ui.tablet.fog.FogPanel;
import highground.ui.tablet.log.LogPanel;
import highground.ui.tablet.parts.MapTools;
import highground.ui.tablet.parts.Settings;
import highground.ui.tablet.roster.RosterPanel;
import highground.ui.tablet.tools.ToolsBar;
import java.util.function.Consumer;

/** Opens the tablet's own tools and forms, each with what it needs. */
final class Openers {
    private final TabletSeat seat;
    private final Overlays overlays;
    private final MapTools mapTools;
    private final Home home;

    Openers(TabletSeat seat, Overlays overlays, MapTools mapTools, Home home) {
        this.seat = seat;
        this.overlays = overlays;
        this.mapTools = mapTools;
        this.home = home;
    }

    void roster() {
        overlays.openPanel(new RosterPanel(seat, overlays, mapTools, home.pictures(), home.roster()));
    }

    void fog() {
        overlays.openPanel(
                new FogPanel(seat, overlays, mapTools, () -> seat.watching().log()));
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

    void menu(EncounterChooser chooser, Runnable settingsChanged) {
        Consumer<Offer> take = offer -> {
            overlays.closePanel();
            seat.accept(new Intent.Take(offer.action()));
        };
        overlays.openPanel(new MenuPanel(
                seat,
                overlays,
                chooser,
                () -> seat.own().controls().menu(),
                take,
                () -> new SettingsPanel(overlays, new Settings(home.preferences()), settingsChanged)));
    }
}
