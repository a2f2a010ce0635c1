package highground.ui.tablet.screen;

import highground.campaign.Campaign;
import highground.combat.game.Rulesets;
import highground.importers.OpenedMap;
import highground.scenario.AnyFile;
import highground.storage.Home;
import highground.storage.UnusableFile;
import highground.storage.library.CampaignBundle;
import highground.ui.tablet.parts.OffThread;
import highground.ui.tablet.parts.Panels;
import highground.view.Viewer;
import java.nio.file.Path;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.scene.Scene;
import javafx.scene.input.TransferMode;

/** Reads a file that is chosen, dropped on the window, or named at launch. */
final class FileOpener {
    private final Rulesets games;
    private final Home home;
    private final Panels panels;
    private final BiConsumer<OpenedMap, Campaign> opened;
    private final Consumer<CampaignBundle.Opened> openedCampaign;

    FileOpener(
            Rulesets games,
            Home home,
            Panels panels,
            BiConsumer<OpenedMap, Campaign> opened,
            Consumer<CampaignBundle.Opened> openedCampaign) {
        this.openedCampaign = openedCampaign;
        this.games = games;
        this.home = home;
        this.panels = panels;
        this.opened = opened;
    }

    /** Only the GM may put another map on the table. */
    void acceptDrops(Scene scene, Supplier<Viewer> viewer, Consumer<Path> open) {
        scene.setOnDragOver(event -> {
            if (event.getDragboard().hasFiles() && viewer.get() == Viewer.GM) {
                event.acceptTransferModes(TransferMode.COPY);
            }
        });
        scene.setOnDragDropped(event -> {
            event.getDragboard().getFiles().stream()
                    .findFirst()
                    .ifPresent(dropped -> OffThread.run(dropped::toPath, open, panels::say));
            event.setDropCompleted(true);
        });
    }

    /** A map joins the given campaign. */
    void open(Path file, Campaign campaign) {
        panels.read("Opening " + file.getFileName(), () -> read(file, campaign), Runnable::run);
    }

    /** Gives what is left to do on the UI thread. */
    private Runnable read(Path file, Campaign campaign) throws UnusableFile {
        if (CampaignBundle.isOne(file)) {
            CampaignBundle.Opened whole = new CampaignBundle(games, home).open(file);
            return () -> {
                openedCampaign.accept(whole);
                panels.say("Opened the campaign “" + whole.campaign().title() + "”.");
            };
        }
        OpenedMap map = new AnyFile(games, home.pictures()).open(file);
        return () -> {
            opened.accept(map, campaign);
            panels.say("Opened " + file.getFileName() + ".");
        };
    }
}
