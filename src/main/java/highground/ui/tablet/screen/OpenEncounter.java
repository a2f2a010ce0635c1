package highground.ui.tablet.screen;

import highground.combat.Encounter;
import highground.combat.Rulesets;
import highground.dice.Dice;
import highground.storage.Home;
import highground.storage.Library;
import highground.storage.ReadyMaps;
import highground.storage.UnusableFile;
import highground.table.Table;
import highground.view.LogLine;
import highground.view.ScreenView;
import highground.view.Viewer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import javafx.application.Platform;

/** Which encounter is on the table. There is always one. */
final class OpenEncounter {
    /** Told when one encounter gives way to another. */
    interface Listener {
        /** The last moment to hand a draft to the encounter that is on the table. */
        void leaving();

        /** Resumed means that it was on the table before: at the last run, or before it was renamed. */
        void opened(boolean resumed);
    }

    private final Listener listener;
    private final Consumer<String> say;
    private final Library library;
    private final ReadyMaps readyMaps;
    private final List<String> notices = new ArrayList<>();
    private Table table;
    private String id;
    private Optional<String> onTrial = Optional.empty();
    private boolean resumed;

    OpenEncounter(Home home, Rulesets games, Listener listener, Consumer<String> say) {
        this.listener = listener;
        this.say = say;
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

    /** Announces the first encounter. A recap is of no use when a file is about to replace it. */
    void start(boolean withRecap) {
        listener.opened(true);
        if (resumed && withRecap) {
            notices.add(recap());
        }
        Platform.runLater(this::tellNotices);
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
            say.accept(String.join("\n", notices));
            notices.clear();
        }
    }

    Table table() {
        return table;
    }

    String id() {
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
        listener.opened(same);
        opened.notice().ifPresent(notices::add);
        tellNotices();
    }

    void resume(String next) throws UnusableFile {
        if (!next.equals(id)) {
            listener.leaving();
            put(library.open(next));
        }
    }

    void begin(Encounter encounter) {
        adopt(withOwnDice(encounter));
    }

    /** The copy is kept only if something is done on it. */
    void tryOut(Encounter ready) {
        begin(ready);
        onTrial = Optional.of(id);
    }

    /** A fight that is under way keeps its dice, or saving and opening it would be a free re-roll. */
    void takeFromFile(Encounter encounter) {
        adopt(encounter.rules().order(encounter).fighting() ? encounter : withOwnDice(encounter));
    }

    private void adopt(Encounter encounter) {
        listener.leaving();
        put(library.create(encounter));
    }

    /** After the open encounter was renamed or deleted. */
    void reload() {
        put(last());
    }
}
