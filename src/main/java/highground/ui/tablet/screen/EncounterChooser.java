package highground.ui.tablet.screen;

import highground.campaign.Campaign;
import highground.campaign.Hero;
import highground.combat.Encounter;
import highground.combat.figure.Profile;
import highground.combat.figure.Side;
import highground.combat.game.Ruleset;
import highground.combat.game.Rulesets;
import highground.forms.Values;
import highground.importers.OpenedMap;
import highground.seats.EncounterEditor;
import highground.session.OpenEncounter;
import highground.storage.Home;
import highground.storage.UnusableFile;
import highground.storage.library.CampaignBundle;
import highground.ui.tablet.editor.EditorBar;
import highground.ui.tablet.library.Exports;
import highground.ui.tablet.library.GamePanel;
import highground.ui.tablet.library.LibraryActions;
import highground.ui.tablet.library.LibraryPage;
import highground.ui.tablet.library.NewEncounter;
import highground.ui.tablet.opening.OpeningPanel;
import highground.ui.tablet.opening.PictureFinder;
import highground.ui.tablet.parts.FileRequest;
import highground.ui.tablet.parts.Layouts;
import highground.ui.tablet.parts.MapTools;
import highground.ui.tablet.parts.Panels;
import highground.ui.tablet.parts.Parts;
import highground.ui.tablet.parts.Settings;
import highground.ui.tablet.roster.PartyPlacer;
import highground.ui.tablet.sheet.Sheets;
import highground.view.Viewer;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;

/** The ways to put another encounter on the table: the library, a blank map, this map again, or a file. */
final class EncounterChooser implements LibraryActions {
    private static final String GAME_CHOSEN = "gameChosen";

    private final OpenEncounter open;
    private final Home home;
    private final Rulesets games;
    private final EncounterEditor editor;
    private final Panels panels;
    private final MapTools mapTools;
    private final Supplier<Viewer> viewer;
    private final Consumer<Optional<Node>> cover;
    private final FileOpener files;
    private final BooleanSupplier tvIsOn;
    private final Runnable lifeSize;
    private final Button gameQuestion =
            Parts.button("What do you play?", "mdi2d-dice-multiple-outline", () -> askForGame(""), "urgent");
    private Optional<LibraryPage> library = Optional.empty();

    /** The cover lays a page over the whole game, or with nothing takes it away. */
    EncounterChooser(
            OpenEncounter open,
            Home home,
            Rulesets games,
            EncounterEditor editor,
            Panels panels,
            MapTools mapTools,
            Supplier<Viewer> viewer,
            BooleanSupplier tvIsOn,
            Runnable lifeSize,
            Consumer<Optional<Node>> cover) {
        this.lifeSize = lifeSize;
        this.tvIsOn = tvIsOn;
        this.open = open;
        this.home = home;
        this.games = games;
        this.editor = editor;
        this.panels = panels;
        this.mapTools = mapTools;
        this.viewer = viewer;
        this.cover = cover;
        files = new FileOpener(games, home, panels, this::opened, this::opened);
    }

    /** Opens the file if one is given, else whatever was left. */
    void start(Scene scene, Optional<Path> file) {
        files.acceptDrops(scene, viewer, this::open);
        open.start(file.isEmpty());
        file.ifPresent(this::open);
    }

    @Override
    public String id() {
        return open.id();
    }

    @Override
    public void resume(String id) {
        try {
            open.resume(id);
            hideLibrary();
        } catch (UnusableFile unusable) {
            panels.say(unusable.getMessage());
        }
    }

    @Override
    public Campaign campaign() {
        return open.campaign(editor).campaign();
    }

    @Override
    public Campaign settingOut(Campaign campaign) {
        return open.settingOut(campaign);
    }

    private void begin(Encounter encounter, Campaign campaign) {
        hideLibrary();
        open.begin(encounter, campaign);
    }

    @Override
    public void tryOut(Encounter ready, Campaign campaign) {
        hideLibrary();
        open.tryOut(ready, campaign);
    }

    @Override
    public void takeParty(Campaign campaign, Runnable opening) {
        String staying = open.setOut(campaign);
        open.keepTv(false);
        opening.run();
        // An encounter that cannot be read leaves the library showing.
        if (library.isEmpty()) {
            bringParty();
            if (!staying.isEmpty()) {
                panels.say(staying);
            }
        }
    }

    private void bringParty() {
        PartyPlacer.bring(open.campaign(editor), panels, mapTools);
    }

    @Override
    public void rest(Campaign campaign) {
        if (!campaign.id().equals(campaign().id())) {
            home.campaigns()
                    .keep(home.campaigns()
                            .ofGame(campaign.id(), campaign.rules())
                            .rested());
        } else if (!open.campaign(editor).rest()) {
            return;
        }
        panels.say("The party has rested.");
    }

    @Override
    public void askForHero(Campaign campaign) {
        hideLibrary();
        Encounter anywhere =
                Encounter.on("", campaign.rules(), editor.encounter().layout()).withHouse(campaign.house());
        Consumer<Profile> keep = made -> {
            recruit(campaign, made);
            // Once the form has closed.
            Platform.runLater(() -> showLibrary(campaign));
        };
        panels.openPanel(new Sheets(() -> anywhere, panels, home.pictures())
                .creating(
                        "New hero",
                        Profile.of(campaign.freeName("Hero"), Side.PARTY, Values.NONE),
                        "Keep",
                        made -> {
                            keep.accept(made);
                            return true;
                        },
                        keep));
    }

    private void recruit(Campaign campaign, Profile hero) {
        Profile named = hero.withName(campaign.freeName(hero.name()));
        if (campaign.id().equals(campaign().id())) {
            open.campaign(editor).recruit(named);
        } else {
            home.campaigns()
                    .keep(home.campaigns()
                            .ofGame(campaign.id(), campaign.rules())
                            .with(Hero.of(home.campaigns().newId(), named)));
        }
    }

    @Override
    public Optional<String> onTv() {
        return open.onTv()
                .map(OpenEncounter.OnTv::name)
                .or(() -> Optional.of(editor.encounter().name()).filter(_ -> tvIsOn.getAsBoolean()));
    }

    @Override
    public boolean keepsTv() {
        return open.keepsTv();
    }

    @Override
    public void keepTv(boolean keep) {
        open.keepTv(keep);
    }

    @Override
    public void reload() {
        open.reload();
    }

    void showLibrary() {
        showLibrary(campaign());
    }

    private void showLibrary(Campaign campaign) {
        library = Optional.of(new LibraryPage(home, games, panels, this, campaign));
        cover.accept(library.map(LibraryPage::node));
    }

    @Override
    public void carryOn() {
        open.keepTv(open.onTv().isPresent());
        hideLibrary();
    }

    private void hideLibrary() {
        Layouts.show(gameQuestion, gameQuestion.isVisible() && library.isEmpty());
        library = Optional.empty();
        cover.accept(Optional.empty());
    }

    /** Until it has been answered, or the GM has gone on to a second encounter. */
    Node gameQuestion() {
        Layouts.show(
                gameQuestion,
                home.library().entries().size() == 1
                        && !new Settings(home.preferences()).all().has(GAME_CHOSEN));
        return gameQuestion;
    }

    @Override
    public void askForGame(String name) {
        hideLibrary();
        panels.openPanel(new GamePanel(
                games,
                panels,
                (game, house) -> showLibrary(found(name, game, house)),
                () -> chooseFile(found(name, games.plainest(), Values.NONE))));
    }

    /** The first launch's own campaign serves for its game. */
    private Campaign found(String name, Ruleset game, Values house) {
        boolean first = gameQuestion.isVisible()
                && name.isEmpty()
                && game.id().equals(campaign().rules().id());
        new Settings(home.preferences()).set(GAME_CHOSEN, true);
        gameQuestion();
        panels.closePanel();
        return first
                ? campaign()
                : home.campaigns().add(Campaign.blank("", name, game).withHouse(house));
    }

    @Override
    public void askForNew(Campaign campaign) {
        hideLibrary();
        panels.openPanel(NewEncounter.form(panels, games, campaign.rules(), blank -> {
            begin(blank, campaign);
            EditorBar.show(editor, panels, mapTools);
        }));
    }

    @Override
    public void askForSameMap() {
        hideLibrary();
        panels.openPanel(
                NewEncounter.sameMap(panels, games, editor.encounter(), encounter -> begin(encounter, campaign())));
    }

    @Override
    public void chooseFile(Campaign campaign) {
        panels.chooseFile(new FileRequest(FileRequest.Kind.MAP, file -> files.open(file, campaign)));
    }

    @Override
    public void print() {
        new Exports(panels, home.pictures(), games).print(editor.encounter());
    }

    /** A map joins the campaign that the GM is looking at. */
    void open(Path file) {
        Layouts.show(gameQuestion, false);
        files.open(file, library.map(LibraryPage::shown).orElseGet(this::campaign));
    }

    private void opened(CampaignBundle.Opened opened) {
        opened.resumeWith().ifPresent(this::resume);
        if (opened.resumeWith().isEmpty() && viewer.get() == Viewer.GM) {
            showLibrary(opened.campaign());
        }
    }

    private void opened(OpenedMap map, Campaign campaign) {
        hideLibrary();
        open.takeFromFile(map.forTable(campaign.rules()), campaign);
        if (viewer.get() == Viewer.GM) {
            PictureFinder finder = new PictureFinder(editor, open::id, home.pictures(), panels);
            new OpeningPanel(
                            editor,
                            panels,
                            mapTools,
                            home.pictures(),
                            finder,
                            () -> EditorBar.showHeights(editor, panels, mapTools),
                            () -> EditorBar.show(editor, panels, mapTools),
                            lifeSize,
                            map)
                    .show();
        }
    }
}
