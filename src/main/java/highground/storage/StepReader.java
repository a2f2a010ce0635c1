package highground.storage;

import highground.combat.Encounter;
import highground.combat.Rulesets;
import highground.forms.Refusal;
import highground.table.History;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Reads a fight's folder, and changes nothing in it. Each step names the one before, so branches never mix. */
final class StepReader {
    /**
     * What a folder holds.
     *
     * @param steps oldest first
     * @param highest the highest serial ever used
     * @param damaged the files that could not be read
     */
    record Found(
            List<StepFile> steps,
            int current,
            Bookmark bookmark,
            int highest,
            List<Path> damaged,
            Optional<String> notice) {
        History history() {
            return new History(steps.stream().map(StepFile::step).toList(), current);
        }
    }

    private final Path folder;
    private final Rulesets games;
    private final BoardShelf.Reading boards;
    private final NavigableMap<Integer, Path> files = new TreeMap<>();
    private final Map<Path, String> damaged = new LinkedHashMap<>();
    private final Repeats repeats = new Repeats();
    private Bookmark bookmark = Bookmark.NONE;
    private int highest;

    StepReader(Path fight, Rulesets games) throws UnusableFile {
        folder = fight.resolve(StepFile.FOLDER);
        boards = new BoardShelf.Reading(fight.resolve(FolderJournal.BOARDS));
        this.games = games;
        try {
            for (Path file : Disk.list(folder)) {
                int serial = StepFile.serialOf(file);
                highest = Math.max(highest, serial);
                if (serial > 0 && file.equals(StepFile.path(folder, serial))) {
                    files.put(serial, file);
                }
            }
            if (Files.exists(Bookmark.path(folder))) {
                bookmark = Bookmark.read(folder);
            }
        } catch (IOException failure) {
            throw new UnusableFile(folder, failure);
        } catch (Refusal refusal) {
            damaged.put(Bookmark.path(folder), refusal.reason());
        }
    }

    /** Reads only the current step. */
    StepFile current() throws UnusableFile {
        int wanted = files.isEmpty() ? 0 : bookmark.current(files.lastKey());
        List<Integer> candidates = new ArrayList<>(files.headMap(wanted, true).descendingKeySet());
        candidates.addAll(files.tailMap(wanted, false).keySet());
        for (int serial : candidates) {
            // An abandoned branch that a crash left behind is reached through the bookmark, not by its number.
            int marked = serial < wanted && bookmark.newest() >= serial ? Math.min(serial, bookmark.at()) : serial;
            Optional<StepFile> step = read(files.containsKey(marked) ? marked : serial, true);
            if (step.isPresent()) {
                return step.get();
            }
        }
        throw damaged.entrySet().stream()
                .findFirst()
                .map(first -> new UnusableFile(first.getKey(), first.getValue()))
                .orElseGet(() -> new UnusableFile(folder, "it holds no saved step"));
    }

    Found all() throws UnusableFile {
        StepFile current = current();
        boolean fellBack = !damaged.isEmpty();
        List<StepFile> steps = new ArrayList<>(List.of(current));
        for (int serial : files.tailMap(current.serial(), false).keySet()) {
            read(serial, false)
                    .filter(later -> follows(later, steps.getLast()))
                    .ifPresent(later -> steps.add(sharing(later, steps.getLast())));
        }
        int before = 0;
        while (before < History.DEPTH) {
            StepFile first = steps.getFirst();
            Optional<StepFile> earlier = read(first.after(), false).filter(step -> follows(first, step));
            if (earlier.isEmpty()) {
                break;
            }
            steps.addFirst(sharing(earlier.get(), first));
            before++;
        }
        Optional<String> notice = damaged.keySet().stream().findFirst().map(file -> notice(file, fellBack));
        return new Found(
                steps,
                before,
                bookmark,
                Math.max(highest, bookmark.newest()),
                Stream.concat(damaged.keySet().stream(), boards.damaged().stream())
                        .toList(),
                notice);
    }

    private static String notice(Path file, boolean fellBack) {
        return fellBack
                ? "The newest save (" + file.getFileName()
                        + ") was damaged, so this is the last good one. The damaged file is kept."
                : "One save (" + file.getFileName()
                        + ") was damaged, so undo and redo stop short of it. The file is kept.";
    }

    private static boolean follows(StepFile later, StepFile earlier) {
        return later.after() == earlier.serial()
                && later.step().number() == earlier.step().number() + 1;
    }

    private Optional<StepFile> read(int serial, boolean toPlay) throws UnusableFile {
        Path file = files.get(serial);
        if (file == null || damaged.containsKey(file)) {
            return Optional.empty();
        }
        try {
            Optional<StepFile> quick = repeats.read(file, games, boards);
            StepFile step = quick.isPresent() ? quick.get() : StepFile.read(file, games, boards);
            if (toPlay) {
                Soundness.checkPlayable(step.step().encounter());
            }
            return Optional.of(step);
        } catch (Refusal refusal) {
            damaged.put(file, refusal.reason());
            return Optional.empty();
        }
    }

    /** Neighboring steps share what is equal, as they did in play; that keeps a long history small. */
    private static StepFile sharing(StepFile file, StepFile neighbor) {
        Encounter own = file.step().encounter();
        Encounter other = neighbor.step().encounter();
        return file.with(
                own.withArena(either(own.arena(), other.arena())).withMarks(either(own.marks(), other.marks())));
    }

    private static <T> T either(T own, T other) {
        return own.equals(other) ? other : own;
    }
}
