package highground.ui.tablet.screen;

import highground.combat.Encounter;
import highground.combat.Rulesets;
import highground.dice.Dice;
import highground.importers.OpenedMap;
import highground.scenario.AnyFile;
import highground.storage.Home;
import highground.storage.Library;
import highground.storage.ReadyMaps;
import highground.storage.UnusableFile;
import highground.table.Table;
import highground.ui.tablet.editor.EditorBar;
import highground.ui.tablet.library.Librarian;
import highground.ui.tablet.library.LibraryPage;
import highground.ui.tablet.library.NewEncounter;
import highground.ui.tablet.opening.OpeningPanel;
import highground.ui.tablet.parts.OffThread;
import highground.ui.tablet.parts.Settings;
import highground.view.LogLine;
import highground.view.ScreenView;
import highground.view.Viewer;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.input.TransferMode;
import javafx.stage.FileChooser;

/** Which encounter is on the table, and the ways of putting another there. There is always one. */
final class OpenEncounter implements Librarian {
    private final Tablet tablet;
    private final Home home;
    private final Rulesets games;
    private final Library library;
    private final ReadyMaps readyMaps;
    private final List<String> notices = new ArrayList<>();
    private Table table;
    private String id;
    private Optional<String> onTrial = Optional.empty();
    private boolean resumed;

    OpenEncounter(Tablet tablet, Home home, Rulesets games) {
        this.tablet = tablet;
        this.home = home;
        this.games = games;
        library = home.library();
        readyMaps = new ReadyMaps(games);
        notices.addAll(home.notices());
        Library.Opened first = last();
        table = new Table(first.history(), first.journal());
        id = first.id();
    }

    /** What was left open; failing that, the first ready map. What cannot be read stays as it is on disk. */
    private Library.Opened last() {
        try {
            Optional<String> last = library.lastOpened();
            if (last.isPresent()) {
                Library.Opened opened = library.open(last.get());
                opened.notice().ifPresent(notices::add);
                resumed = true;
                return opened;
            }
        } catch (UnusableFile unusable) {
            notices.add(unusable.getMessage() + " It is left as it was, and this is a ready map.");
        }
        try {
            return library.create(withOwnDice(readyMaps.read(readyMaps.names().getFirst())));
        } catch (UnusableFile broken) {
            throw new IllegalStateException(broken);
        }
    }

    /** Else every fight on one map would roll the same numbers. */
    private static Encounter withOwnDice(Encounter encounter) {
        return encounter.withDice(new Dice(ThreadLocalRandom.current().nextLong()));
    }

    void start(Scene scene, Optional<Path> file) {
        home.onWarning(warning -> Platform.runLater(() -> tablet.warn(warning.orElse(""))));
        scene.setOnDragOver(event -> {
            if (event.getDragboard().hasFiles() && tablet.viewer() == Viewer.GM) {
                event.acceptTransferModes(TransferMode.COPY);
            }
        });
        scene.setOnDragDropped(event -> {
            event.getDragboard().getFiles().stream().findFirst().ifPresent(dropped -> openFile(dropped.toPath()));
            event.setDropCompleted(true);
        });
        tablet.opened(true);
        if (resumed && file.isEmpty()) {
            notices.add(recap());
        }
        Platform.runLater(this::tellNotices);
        file.ifPresent(this::openFile);
    }

    /** From the players' view, since anyone may be looking when the app starts. */
    private String recap() {
        ScreenView view = table.screen(Viewer.PLAYERS);
        Encounter known = table.seenBy(Viewer.PLAYERS);
        String turn = known.rules()
                .order(known)
                .turn()
                .flatMap(known::find)
                .map(figure -> ", " + figure.name() + "’s turn")
                .orElse("");
        List<String> lines = table.log(Viewer.PLAYERS).stream()
                .filter(line -> line.tone() != LogLine.Tone.TURN)
                .map(line -> "\n· " + line.text())
                .toList();
        return "Resumed: " + view.strip().title() + turn + "."
                + String.join("", lines.subList(Math.max(0, lines.size() - 3), lines.size()));
    }

    private void tellNotices() {
        if (!notices.isEmpty()) {
            tablet.say(String.join("\n", notices));
            notices.clear();
        }
    }

    Table table() {
        return table;
    }

    @Override
    public String id() {
        return id;
    }

    private void put(Library.Opened opened) {
        boolean same = opened.id().equals(id);
        if (!same && onTrial.equals(Optional.of(id)) && table.history().steps().size() == 1) {
            try {
                library.delete(id);
            } catch (UnusableFile _) {
                // It was deleted already, or stays as one more copy.
            }
        }
        table = new Table(opened.history(), opened.journal());
        id = opened.id();
        tablet.opened(same);
        opened.notice().ifPresent(notices::add);
        tellNotices();
    }

    @Override
    public void resume(String next) {
        try {
            if (!next.equals(id)) {
                tablet.clear();
                put(library.open(next));
            }
            hideLibrary();
        } catch (UnusableFile unusable) {
            tablet.say(unusable.getMessage());
        }
    }

    @Override
    public void begin(Encounter encounter) {
        adopt(withOwnDice(encounter));
    }

    @Override
    public void tryOut(Encounter ready) {
        begin(ready);
        onTrial = Optional.of(id);
    }

    private void adopt(Encounter encounter) {
        tablet.clear();
        hideLibrary();
        put(library.create(encounter));
    }

    @Override
    public void reload() {
        put(last());
    }

    void showLibrary() {
        tablet.clear();
        tablet.cover(Optional.of(new LibraryPage(tablet, library, readyMaps, this).node()));
    }

    @Override
    public void hideLibrary() {
        tablet.cover(Optional.empty());
    }

    @Override
    public void askForNew() {
        hideLibrary();
        tablet.openPanel(NewEncounter.form(tablet, games, blank -> {
            begin(blank);
            EditorBar.show(tablet);
        }));
    }

    void askForSameMap() {
        tablet.openPanel(NewEncounter.sameMap(tablet, games, this::begin));
    }

    @Override
    public void chooseFile() {
        FileChooser chooser = new FileChooser();
        chooser.setTitle("Open a map, a picture or an exported encounter");
        File folder = new File(Settings.all(tablet).text("folder", ""));
        chooser.setInitialDirectory(folder.isDirectory() ? folder : null);
        File file = chooser.showOpenDialog(tablet.map().getScene().getWindow());
        if (file != null) {
            Settings.set(tablet, "folder", String.valueOf(file.getParent()));
            openFile(file.toPath());
        }
    }

    private void openFile(Path file) {
        tablet.say("Opening " + file.getFileName() + "…");
        OffThread.run(() -> new AnyFile(games, home.pictures()).open(file), map -> opened(file, map), tablet::say);
    }

    private void opened(Path file, OpenedMap map) {
        Encounter encounter = map.encounter();
        // A fight that is under way keeps its dice, or saving and opening it would be a free re-roll.
        adopt(encounter.rules().order(encounter).fighting() ? encounter : withOwnDice(encounter));
        tablet.say("Opened " + file.getFileName() + ".");
        if (tablet.viewer() == Viewer.GM) {
            OpeningPanel.show(tablet, map);
        }
    }
}
