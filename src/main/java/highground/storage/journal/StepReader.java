package highground.storage.journal;

import highground.combat.Encounter;
import highground.combat.figure.Figure;
import highground.combat.game.Rulesets;
import highground.forms.Refusal;
import highground.lists.Lists;
import highground.storage.Disk;
import highground.storage.UnusableFile;
import highground.storage.format.EncounterValidator;
import highground.storage.json.Json;
import highground.table.History;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** Reads a fight's folder, and changes nothing in it. Each step names the one before, so branches never mix. */
public final class StepReader {
    /**
     * What a folder holds.
     *
     * @param steps oldest first
     * @param highest the highest serial ever used
     * @param damaged the files that could not be read
     * @param leftOver the serials of steps that a crash kept from being deleted
     * @param gaps all of them, if any is new and must be written down
     */
    public record Found(
            List<StepFile> steps,
            int current,
            UndoPosition bookmark,
            int highest,
            List<Path> damaged,
            Set<Integer> leftOver,
            Optional<HistoryGaps> gaps,
            Optional<String> notice) {
        public History history() {
            return new History(steps.stream().map(StepFile::step).toList(), current);
        }
    }

    private final Path folder;
    private final Rulesets games;
    private final BoardStore.Reading boards;
    private final NavigableMap<Integer, Path> files = new TreeMap<>();
    private final Map<Path, String> damaged = new LinkedHashMap<>();
    private final Map<Figure, Figure> figures = new HashMap<>();
    /** The serials of all files, those set aside too. */
    private final Set<Integer> present = new HashSet<>();

    private UndoPosition position = UndoPosition.NONE;
    private int highest;

    public StepReader(Path fight, Rulesets games) throws UnusableFile {
        folder = fight.resolve(StepFile.FOLDER);
        boards = new BoardStore.Reading(fight.resolve(FolderJournal.BOARDS));
        this.games = games;
        try {
            for (Path file : Disk.list(folder)) {
                int serial = StepFile.serialOf(file);
                highest = Math.max(highest, serial);
                present.add(serial);
                if (serial > 0 && file.equals(StepFile.path(folder, serial))) {
                    files.put(serial, file);
                }
            }
            if (Files.exists(UndoPosition.path(folder))) {
                position = UndoPosition.read(folder);
            }
        } catch (IOException failure) {
            throw new UnusableFile(folder, failure);
        } catch (Refusal refusal) {
            damaged.put(UndoPosition.path(folder), refusal.reason());
        }
    }

    /** Reads only the current step. */
    public StepFile current() throws UnusableFile {
        int wanted = wanted();
        List<Integer> candidates = new ArrayList<>(files.headMap(wanted, true).descendingKeySet());
        candidates.addAll(files.tailMap(wanted, false).keySet());
        for (int serial : candidates) {
            // An abandoned branch that a crash left behind is reached through the bookmark, not by its number.
            int marked = serial < wanted && position.newest() >= serial ? Math.min(serial, position.at()) : serial;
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

    private int wanted() {
        return files.isEmpty() ? 0 : position.current(files.lastKey());
    }

    public Found all() throws UnusableFile {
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
        HistoryGaps known = knownGaps();
        Set<Integer> leftOver = new HashSet<>();
        List<StepFile> cutOff = new ArrayList<>();
        for (StepFile other : others(steps, known)) {
            if (isLeftOver(other, steps, current)) {
                leftOver.add(other.serial());
            } else {
                cutOff.add(other);
            }
        }
        HistoryGaps fresh =
                new HistoryGaps(List.copyOf(missing(steps, before, cutOff, known)), Json.map(cutOff, StepFile::serial));
        return new Found(
                steps,
                before,
                position,
                Math.max(highest, position.newest()),
                Lists.concat(damaged.keySet(), boards.damaged()),
                leftOver,
                fresh.equals(HistoryGaps.NONE) ? Optional.empty() : Optional.of(known.plus(fresh)),
                notice(fellBack, fresh));
    }

    private HistoryGaps knownGaps() throws UnusableFile {
        try {
            return Files.exists(HistoryGaps.path(folder)) ? HistoryGaps.read(folder) : HistoryGaps.NONE;
        } catch (Refusal _) {
            // The gaps are then found afresh.
            return HistoryGaps.NONE;
        }
    }

    /** The good steps that are neither in the history nor known to be cut off. */
    private List<StepFile> others(List<StepFile> steps, HistoryGaps known) throws UnusableFile {
        Set<Integer> serials = new TreeSet<>(files.keySet());
        steps.forEach(step -> serials.remove(step.serial()));
        known.cutOff().forEach(serials::remove);
        List<StepFile> others = new ArrayList<>();
        for (int serial : serials) {
            read(serial, false).ifPresent(others::add);
        }
        return others;
    }

    /** It lies deeper than undo ever reaches, or it was undone and another step was taken in its place. */
    private static boolean isLeftOver(StepFile other, List<StepFile> steps, StepFile current) {
        int number = other.step().number();
        return number < current.step().number() - History.DEPTH
                || steps.stream()
                        .anyMatch(live ->
                                live.serial() > other.serial() && live.step().number() <= number);
    }

    /** The files that a step or the bookmark names in vain, unless they went for being old. */
    private Set<Integer> missing(List<StepFile> steps, int before, List<StepFile> cutOff, HistoryGaps known) {
        StepFile first = steps.getFirst();
        Set<Integer> named = new HashSet<>(Set.of(wanted()));
        boolean neverPruned = highest <= History.DEPTH;
        if (before < History.DEPTH
                && (neverPruned || cutOff.stream().anyMatch(step -> step.serial() < first.serial()))) {
            named.add(first.after());
        }
        cutOff.stream().filter(step -> step.serial() > first.serial()).forEach(step -> named.add(step.after()));
        named.removeIf(serial ->
                serial == 0 || present.contains(serial) || known.missing().contains(serial));
        return named;
    }

    private Optional<String> notice(boolean fellBack, HistoryGaps fresh) {
        List<String> sentences = new ArrayList<>();
        damaged.keySet().stream()
                .findFirst()
                .ifPresent(file -> sentences.add(
                        fellBack
                                ? "The newest save (" + file.getFileName()
                                        + ") was damaged, so this is the last good one. The damaged file is kept."
                                : "One save (" + file.getFileName()
                                        + ") was damaged, so undo and redo stop short of it. The file is kept."));
        if (fresh.missing().contains(wanted())) {
            sentences.add("The newest save (" + nameOf(wanted()) + ") is missing, so this is the last good one.");
        } else if (!fresh.missing().isEmpty()) {
            sentences.add("One save (" + nameOf(Collections.max(fresh.missing()))
                    + ") is missing, so undo and redo stop short of it.");
        }
        int count = fresh.cutOff().size();
        if (count > 0) {
            sentences.add(
                    (count == 1 ? "The step that is cut off stays" : "The " + count + " steps that are cut off stay")
                            + " on the disk.");
        }
        return sentences.isEmpty() ? Optional.empty() : Optional.of(String.join(" ", sentences));
    }

    private String nameOf(int serial) {
        return UnusableFile.nameOf(StepFile.path(folder, serial));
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
            StepFile step = StepFile.read(file, games, boards);
            if (toPlay) {
                EncounterValidator.checkPlayable(step.step().encounter());
            }
            return Optional.of(step);
        } catch (Refusal refusal) {
            damaged.put(file, refusal.reason());
            return Optional.empty();
        }
    }

    /** Neighboring steps share what is equal, as they did in play; that keeps a long history small. */
    private StepFile sharing(StepFile file, StepFile neighbor) {
        Encounter own = file.step().encounter();
        Encounter other = neighbor.step().encounter();
        return file.with(own.withArena(either(own.arena(), other.arena()))
                .withMarks(either(own.marks(), other.marks()))
                .withFog(either(own.fog(), other.fog()))
                .withFigures(Json.map(own.figures(), figure -> figures.computeIfAbsent(figure, same -> same))));
    }

    private static <T> T either(T own, T other) {
        return own.equals(other) ? other : own;
    }
}
