package highground.ui.tablet.screen;

import highground.combat.Encounter;
import highground.combat.Rulesets;
import highground.importers.OpenedMap;
import highground.seats.Preparation;
import highground.storage.Home;
import highground.storage.ReadyMaps;
import highground.storage.UnusableFile;
import highground.ui.tablet.editor.EditorBar;
import highground.ui.tablet.library.Exports;
import highground.ui.tablet.library.Librarian;
import highground.ui.tablet.library.LibraryPage;
import highground.ui.tablet.library.NewEncounter;
import highground.ui.tablet.opening.OpeningPanel;
import highground.ui.tablet.opening.PictureFinder;
import highground.ui.tablet.parts.FileRequest;
import highground.ui.tablet.parts.MapTools;
import highground.ui.tablet.parts.Panels;
import highground.view.Viewer;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.Scene;

/** The ways to put another encounter on the table: the library, a blank map, this map again, or a file. */
final class EncounterChooser implements Librarian {
    private final OpenEncounter open;
    private final Home home;
    private final Rulesets games;
    private final Preparation preparation;
    private final Panels panels;
    private final MapTools mapTools;
    private final Supplier<Viewer> viewer;
    private final Consumer<Optional<Node>> cover;
    private final FileOpener files;

    /** The cover lays a page over the whole game, or with nothing takes it away. */
    EncounterChooser(
            OpenEncounter open,
            Home home,
            Rulesets games,
            Preparation preparation,
            Panels panels,
            MapTools mapTools,
            Supplier<Viewer> viewer,
            Consumer<Optional<Node>> cover) {
        this.open = open;
        this.home = home;
        this.games = games;
        this.preparation = preparation;
        this.panels = panels;
        this.mapTools = mapTools;
        this.viewer = viewer;
        this.cover = cover;
        files = new FileOpener(games, home.pictures(), panels::say, this::opened);
    }

    /** Opens the file if one is given, else whatever was left. */
    void start(Scene scene, Optional<Path> file) {
        files.acceptDrops(scene, viewer);
        open.start(file.isEmpty());
        file.ifPresent(files::open);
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
            panels.say(String.valueOf(unusable.getMessage()));
        }
    }

    @Override
    public void begin(Encounter encounter) {
        hideLibrary();
        open.begin(encounter);
    }

    @Override
    public void tryOut(Encounter ready) {
        hideLibrary();
        open.tryOut(ready);
    }

    @Override
    public void reload() {
        open.reload();
    }

    void showLibrary() {
        cover.accept(Optional.of(new LibraryPage(
                        home.pictures(),
                        panels::say,
                        home.library(),
                        new ReadyMaps(games),
                        this,
                        new Exports(panels, home.pictures(), games))
                .node()));
    }

    @Override
    public void hideLibrary() {
        cover.accept(Optional.empty());
    }

    @Override
    public void askForNew() {
        hideLibrary();
        panels.openPanel(
                NewEncounter.form(panels, games, preparation.encounter().rules(), blank -> {
                    begin(blank);
                    EditorBar.show(preparation, panels, mapTools);
                }));
    }

    void askForSameMap() {
        panels.openPanel(NewEncounter.sameMap(panels, games, preparation.encounter(), this::begin));
    }

    @Override
    public void chooseFile() {
        panels.chooseFile(new FileRequest(FileRequest.Kind.MAP, files::open));
    }

    void print() {
        new Exports(panels, home.pictures(), games).print(preparation.encounter());
    }

    void open(Path file) {
        files.open(file);
    }

    private void opened(OpenedMap map) {
        hideLibrary();
        open.takeFromFile(map.encounter());
        if (viewer.get() == Viewer.GM) {
            PictureFinder finder = new PictureFinder(preparation, open::id, home.pictures(), panels);
            new OpeningPanel(
                            preparation,
                            panels,
                            mapTools,
                            home.pictures(),
                            finder,
                            () -> EditorBar.showHeights(preparation, panels, mapTools),
                            map)
                    .show();
        }
    }
}
