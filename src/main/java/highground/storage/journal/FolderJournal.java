package highground.storage.journal;

import highground.storage.Disk;
import highground.storage.Saver;
import highground.table.History;
import highground.table.Journal;
import highground.table.Step;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Keeps a history as a folder of numbered snapshots. No step's file is ever written twice. */
public final class FolderJournal implements Journal {
    static final String BOARDS = "boards";

    private final Path fight;
    private final Path folder;
    private final Saver saver;
    private final BoardStore boards;
    private volatile History latest;
    private volatile boolean closed;

    // The rest belongs to the saver's thread.
    private final NavigableMap<Integer, StepFile> written = new TreeMap<>();
    private final Deque<Path> damaged = new ArrayDeque<>();
    private final Deque<StepFile> dropped = new ArrayDeque<>();
    private final Set<Integer> leftOver = new HashSet<>();
    /** The boards of steps that are damaged or cut off, which would be of no use without them. */
    private final Set<String> keptBoards = new HashSet<>();

    private Optional<HistoryGaps> newGaps = Optional.empty();
    private UndoPosition position = UndoPosition.NONE;
    private @Nullable EncounterLabel label;
    private boolean swept;
    private int highest;

    public FolderJournal(Path fight, Saver saver, History history) {
        this.fight = fight;
        this.saver = saver;
        folder = fight.resolve(StepFile.FOLDER);
        boards = new BoardStore(fight.resolve(BOARDS));
        latest = history;
    }

    public FolderJournal(Path fight, Saver saver, StepReader.Found found) {
        this(fight, saver, found.history());
        found.steps().forEach(file -> written.put(file.step().number(), file));
        damaged.addAll(found.damaged());
        leftOver.addAll(found.leftOver());
        newGaps = found.gaps();
        position = found.bookmark();
        highest = found.highest();
    }

    @Override
    public void keep(History history) {
        if (!closed) {
            latest = history;
            saver.save(this, () -> write(history));
        }
    }

    public History latest() {
        return latest;
    }

    /** Drops whatever could not be saved, and keeps nothing from now on. */
    public void close() {
        closed = true;
        saver.forget(this);
    }

    public void write(History history) throws IOException {
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
            written.clear();
            boards.forget();
            label = null;
        }
        if (newGaps.isPresent()) {
            newGaps.get().write(folder);
            newGaps = Optional.empty();
        }
        for (; !damaged.isEmpty(); damaged.removeFirst()) {
            if (Files.exists(damaged.getFirst())) {
                Disk.setAside(damaged.getFirst());
            }
        }
        StepFile tip = null;
        int current = 0;
        for (Step step : history.steps()) {
            tip = fileOf(step, tip);
            current = step.number() == history.step().number() ? tip.serial() : current;
        }
        if (position.current(highest) != current) {
            UndoPosition next = new UndoPosition(highest, current);
            next.write(folder);
            position = next;
        }
        EncounterLabel now = EncounterLabel.of(history.encounter());
        if (!now.equals(label)) {
            now.write(fight);
            label = now;
        }
        drop(written.headMap(history.steps().getFirst().number()));
        drop(written.tailMap(history.steps().getLast().number() + 1));
        prune();
    }

    private StepFile fileOf(Step step, @Nullable StepFile before) throws IOException {
        StepFile file = written.get(step.number());
        if (file != null && Objects.equals(file.step(), step)) {
            return file;
        }
        file = new StepFile(
                highest + 1,
                before == null ? 0 : before.serial(),
                step,
                boards.keep(step.encounter().floors()));
        Disk.write(StepFile.path(folder, file.serial()), file.bytes());
        highest = file.serial();
        drop(written.tailMap(step.number()));
        written.put(step.number(), file);
        return file;
    }

    private void drop(Map<Integer, StepFile> steps) {
        dropped.addAll(steps.values());
        steps.clear();
    }

    private void prune() throws IOException {
        if (swept && dropped.isEmpty()) {
            return;
        }
        Set<String> needed = new HashSet<>();
        written.values().forEach(file -> file.needs().forEach(needed::add));
        boolean spareBoards = !swept;
        for (; !dropped.isEmpty(); dropped.removeFirst()) {
            StepFile file = dropped.getFirst();
            Files.deleteIfExists(StepFile.path(folder, file.serial()));
            spareBoards |= !file.needs().allMatch(needed::contains);
        }
        if (!swept) {
            sweep();
        }
        if (spareBoards) {
            needed.addAll(keptBoards);
            boards.pruneAllBut(needed);
        }
        swept = true;
    }

    /** Clears away what a crash is known to have left behind, and nothing else. */
    private void sweep() throws IOException {
        Set<Integer> live = written.values().stream().map(StepFile::serial).collect(Collectors.toSet());
        for (Path file : Disk.list(folder)) {
            int serial = StepFile.serialOf(file);
            boolean isStep = file.equals(StepFile.path(folder, serial));
            if ((isStep && leftOver.contains(serial)) || file.toString().endsWith(Disk.TEMPORARY)) {
                Files.deleteIfExists(file);
            } else if (serial > 0 && !(isStep && live.contains(serial)) && Files.isRegularFile(file)) {
                keptBoards.addAll(BoardStore.namedIn(file));
            }
        }
    }
}
