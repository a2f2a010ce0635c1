package highground.ui.tablet.library;

import highground.campaign.Campaign;
import highground.campaign.Hero;
import highground.combat.Encounter;
import highground.combat.game.Rulesets;
import highground.forms.Refusal;
import highground.storage.Home;
import highground.storage.UnusableFile;
import highground.storage.library.Campaigns;
import highground.storage.library.Library;
import highground.storage.library.ReadyMaps;
import highground.ui.tablet.parts.DragToScroll;
import highground.ui.tablet.parts.Layouts;
import highground.ui.tablet.parts.Panels;
import highground.ui.tablet.parts.Parts;
import highground.ui.touch.FxmlController;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;

/** One campaign's encounters, and the ready maps. */
public final class LibraryPage extends FxmlController {

    private final Home home;
    private final Library library;
    private final Panels panels;
    private final LibraryActions actions;
    private final Exports exports;
    private final CampaignCard card;
    private final TilePainter painter;
    private final Map<MapTile, Encounter> readyTiles = new LinkedHashMap<>();
    private final Deque<Deleted> deleted = new ArrayDeque<>();
    private final ReadyMaps readyMaps;
    private Campaign campaign;
    private String readyFor = "";

    @FXML
    private ScrollPane scroll;

    @FXML
    private VBox body;

    @FXML
    private Button bringBack;

    @FXML
    private ToggleButton keepTv;

    @FXML
    private FlowPane own;

    @FXML
    private FlowPane ready;

    private interface FileChange {
        void run() throws UnusableFile;
    }

    private record Deleted(String name, FileChange restore) {}

    public LibraryPage(Home home, Rulesets games, Panels panels, LibraryActions actions, Campaign campaign) {
        this.home = home;
        this.panels = panels;
        this.actions = actions;
        this.campaign = campaign;
        library = home.library();
        exports = new Exports(panels, home.pictures(), games);
        card = new CampaignCard(home, panels, this, campaign);
        load();
        painter = new TilePainter(home.pictures(), node());
        body.getChildren().add(1, card.node());
        DragToScroll.enable(scroll);
        readyMaps = new ReadyMaps(games);
        show(campaign);
    }

    private void listReadyMaps() {
        if (!readyFor.equals(campaign.rules().id())) {
            readyFor = campaign.rules().id();
            readyTiles.clear();
            readyMaps
                    .names()
                    .forEach(file -> attempt(() -> {
                        Encounter map = readyMaps.read(file, campaign.rules());
                        readyTiles.put(new MapTile(map.name(), "", () -> actions.tryOut(map, campaign)), map);
                    }));
            ready.getChildren().setAll(readyTiles.keySet());
        }
    }

    void newCampaign(String name) {
        actions.askForGame(name);
    }

    public Campaign shown() {
        return campaign;
    }

    void show(Campaign wanted) {
        campaign = home.campaigns().find(wanted.id()).orElseGet(actions::campaign);
        Campaign going = actions.settingOut(campaign);
        card.show(campaign, going);
        painter.forget();
        listReadyMaps();
        Layouts.fill(own, home.campaigns().encountersOf(campaign), entry -> tile(entry, going));
        if (own.getChildren().isEmpty()) {
            own.getChildren()
                    .add(Parts.label("None yet. Pick a ready map below, sketch a new one, or open a file.", "dim"));
        }
        readyTiles.forEach((tile, map) -> {
            tile.clearButtons();
            if (map.rules().id().equals(campaign.rules().id())
                    && !going.living().isEmpty()) {
                tile.offerToParty(
                        "the ready map " + map.name(),
                        () -> actions.takeParty(campaign, () -> actions.tryOut(map, campaign)));
            }
            if (!tile.isDrawn()) {
                painter.drawLater(tile, () -> map);
            }
        });
        Layouts.show(bringBack, !deleted.isEmpty());
        bringBack.setText(
                deleted.isEmpty()
                        ? ""
                        : "Undo: bring back “" + deleted.getLast().name() + "”");
        Layouts.show(keepTv, actions.onTv().isPresent());
        keepTv.setText("Keep the TV on “" + actions.onTv().orElse("") + "” while I prepare");
        keepTv.setSelected(actions.keepsTv());
    }

    private Node tile(Library.Entry entry, Campaign going) {
        MapTile tile = new MapTile(entry.name(), entry.when(), () -> actions.resume(entry.id()));
        Layouts.style(tile, "current", entry.id().equals(actions.id()));
        List<Hero> living = going.living();
        if (!living.isEmpty()
                && living.stream()
                        .allMatch(hero -> hero.stay().encounter().equals(entry.id())
                                && !hero.stay().outdated())) {
            tile.markParty();
        } else if (!living.isEmpty()) {
            tile.offerToParty(entry.name(), () -> actions.takeParty(campaign, () -> actions.resume(entry.id())));
        }
        tile.addButtons(
                Parts.iconButton(
                        "Rename " + entry.name(),
                        "mdi2p-pencil-outline",
                        () -> tile.askName(entry.name(), name -> change(() -> library.rename(entry.id(), name)))),
                Parts.iconButton(
                        "Duplicate " + entry.name(),
                        "mdi2c-content-copy",
                        () -> change(() -> home.campaigns().claim(campaign.id(), library.duplicate(entry.id())))),
                Parts.iconButton(
                        "Export " + entry.name(),
                        "mdi2e-export-variant",
                        () -> exports.export(entry.name(), () -> library.peek(entry.id()))),
                Parts.iconButton(
                        "Delete " + entry.name(),
                        "mdi2d-delete-outline",
                        () -> change(() -> {
                            library.delete(entry.id());
                            deleted.add(new Deleted(entry.name(), () -> library.restore(entry.id())));
                        })));
        painter.drawLater(tile, () -> library.peek(entry.id()));
        return tile;
    }

    private void change(FileChange change) {
        attempt(change);
        actions.reload();
        show(campaign);
    }

    private void attempt(FileChange change) {
        try {
            change.run();
        } catch (UnusableFile | Refusal failure) {
            panels.say(String.valueOf(failure.getMessage()));
        }
    }

    void rest() {
        actions.rest(campaign);
        show(campaign);
    }

    void export() {
        exports.export(home, campaign);
    }

    void delete() {
        change(() -> {
            Campaigns.Deleted gone = home.campaigns().delete(campaign);
            deleted.add(new Deleted(campaign.title(), () -> {
                home.campaigns().restore(gone);
                campaign = gone.campaign();
            }));
        });
    }

    @FXML
    void bringBack() {
        change(deleted.removeLast().restore());
    }

    @FXML
    void keepTv() {
        actions.keepTv(keepTv.isSelected());
    }

    @FXML
    void carryOn() {
        actions.carryOn();
    }

    @FXML
    void askForNew() {
        actions.askForNew(campaign);
    }

    @FXML
    void askForSameMap() {
        actions.askForSameMap();
    }

    @FXML
    void print() {
        actions.print();
    }

    void newHero() {
        actions.askForHero(campaign);
    }

    @FXML
    void chooseFile() {
        actions.chooseFile(campaign);
    }
}
