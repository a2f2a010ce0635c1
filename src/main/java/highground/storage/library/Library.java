package highground.storage.library;

import highground.combat.Encounter;
import highground.combat.game.Rulesets;
import highground.forms.Field;
import highground.forms.Refusal;
import highground.storage.Disk;
import highground.storage.Home;
import highground.storage.Preferences;
import highground.storage.Saver;
import highground.storage.UnusableFile;
import highground.storage.journal.EncounterLabel;
import highground.storage.journal.FolderJournal;
import highground.storage.journal.StepFile;
import highground.storage.journal.StepReader;
import highground.table.History;
import highground.table.Journal;
import highground.table.Step;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ThreadLocalRandom;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The user's encounters, each in a folder of its own whose name owes nothing to theirs. Any thread may call it. */
public final class Library {
    private static final Pattern ID = Pattern.compile("[0-9a-f]{12}");
    private static final String LAST_OPENED = "lastOpened";
    private static final int DAYS_IN_TRASH = 30;

    /**
     * One encounter in the list.
     *
     * @param rules its ruleset's id; empty if it cannot be read
     */
    public record Entry(String id, String name, String rules, Instant lastPlayed) {
        /** "2 Jan, 20:15". */
        public String when() {
            return DateTimeFormatter.ofPattern("d MMM, HH:mm", Locale.ENGLISH)
                    .format(lastPlayed.atZone(ZoneId.systemDefault()));
        }
    }

    /**
     * An encounter ready for play. Its journal serves until another is opened, and needs no closing.
     *
     * @param notice what the user should be told, such as that a damaged save was passed over
     */
    public record Opened(String id, History history, Journal journal, Optional<String> notice) {}

    private final Path folder;
    private final Rulesets games;
    private final Preferences preferences;
    private final Saver saver;
    /** The one in play, and any that the disk has not taken yet. */
    private final Map<String, FolderJournal> journals = new HashMap<>();

    private String inPlay = "";

    private @Nullable Opened readAhead;

    public Library(Path folder, Rulesets games, Preferences preferences, Saver saver) {
        this.folder = folder;
        this.games = games;
        this.preferences = preferences;
        this.saver = saver;
    }

    /** The last played comes first. */
    public synchronized List<Entry> entries() {
        Set<String> ids = new TreeSet<>(journals.keySet());
        try {
            Disk.list(folder).stream()
                    .map(UnusableFile::nameOf)
                    .filter(this::holds)
                    .forEach(ids::add);
        } catch (IOException failure) {
            Logger.getLogger(Library.class.getName()).log(Level.WARNING, "The library cannot be listed", failure);
        }
        return ids.stream()
                .map(this::entry)
                .sorted(Comparator.comparing(Entry::lastPlayed).reversed())
                .toList();
    }

    /** The id to resume with: the last opened, else the last played. */
    public synchronized Optional<String> lastOpened() {
        return Optional.of(preferences.text(LAST_OPENED, ""))
                .filter(this::holds)
                .or(() -> entries().stream().findFirst().map(Entry::id));
    }

    /** Adds an encounter and opens it. If the disk fails, play goes on and {@link Home#onWarning} says so. */
    public synchronized Opened create(Encounter encounter) {
        String id = newId();
        return play(id, new FolderJournal(fight(id), saver, History.of(encounter)), Optional.empty());
    }

    /** Reads the encounter to resume with, so that opening it next takes no time. What cannot be read is left for then. */
    public synchronized Optional<Encounter> readAhead() {
        try {
            Optional<String> last = lastOpened();
            readAhead = last.isPresent() ? open(last.get()) : null;
        } catch (UnusableFile _) {
            readAhead = null;
        }
        return Optional.ofNullable(readAhead).map(opened -> opened.history().encounter());
    }

    public synchronized Opened open(String id) throws UnusableFile {
        Opened early = readAhead;
        readAhead = null;
        if (early != null && early.id().equals(id)) {
            return early;
        }
        FolderJournal journal = journals.get(id);
        if (journal != null) {
            return play(id, journal, Optional.empty());
        }
        StepReader.Found found = read(id, StepReader::all);
        // The label holds a name given in the library, which no step has yet.
        String name = EncounterLabel.read(fight(id))
                .map(EncounterLabel::name)
                .orElse(found.history().encounter().name());
        journal = new FolderJournal(fight(id), saver, found);
        journal.keep(named(journal.latest(), name));
        return play(id, journal, found.notice());
    }

    /** The encounter as it stands, without its history. */
    public synchronized Encounter peek(String id) throws UnusableFile {
        FolderJournal journal = journals.get(id);
        if (journal != null) {
            return journal.latest().encounter();
        }
        Encounter encounter = read(id, StepReader::current).step().encounter();
        return encounter.withName(
                EncounterLabel.read(fight(id)).map(EncounterLabel::name).orElse(encounter.name()));
    }

    /** If it is the encounter in play, {@link #open} it again afterwards: that is instant, and brings the new name. */
    public synchronized void rename(String id, String name) throws UnusableFile {
        Refusal.unless(!name.isBlank(), "A name cannot be empty.");
        Refusal.unless(
                name.length() <= Field.LONGEST_TEXT, "A name can have at most " + Field.LONGEST_TEXT + " characters.");
        FolderJournal journal = journals.get(id);
        if (journal != null) {
            journal.keep(named(journal.latest(), name.strip()));
            return;
        }
        try {
            EncounterLabel.of(peek(id).withName(name.strip())).write(fight(id));
        } catch (IOException failure) {
            throw UnusableFile.unwritable(EncounterLabel.path(fight(id)), failure);
        }
    }

    /** Copies the encounter as it stands, without its history, and gives the copy's id. */
    public synchronized String duplicate(String id) throws UnusableFile {
        Encounter original = peek(id);
        Set<String> names = entries().stream().map(Entry::name).collect(Collectors.toSet());
        String stem = original.name().replaceFirst(" \\(\\d+\\)$", "");
        int number = 2;
        while (names.contains(stem + " (" + number + ")")) {
            number++;
        }
        String copy = newId();
        FolderJournal journal =
                new FolderJournal(fight(copy), saver, History.of(original.withName(stem + " (" + number + ")")));
        journals.put(copy, journal);
        journal.keep(journal.latest());
        saver.flush();
        return copy;
    }

    /** Adds all of these encounters by their ids, or none. They show only once all are written, and the job is done. */
    void addAll(Map<String, Encounter> encounters, Saver.Job beforeTheyShow) throws IOException {
        Path incoming = folder.resolve("incoming");
        try {
            for (Map.Entry<String, Encounter> each : encounters.entrySet()) {
                History history = History.of(each.getValue());
                new FolderJournal(incoming.resolve(each.getKey()), saver, history).write(history);
            }
            beforeTheyShow.run();
            for (String id : encounters.keySet()) {
                Files.move(incoming.resolve(id), fight(id), StandardCopyOption.ATOMIC_MOVE);
            }
        } finally {
            Disk.deleteTree(incoming);
        }
    }

    /** Whether its folder is gone without having been deleted here. */
    synchronized boolean isLost(String id) {
        return ID.matcher(id).matches() && !holds(id) && !Files.exists(trash().resolve(id));
    }

    /** A sentence, if the encounter to resume with is lost. */
    public Optional<String> notice() {
        return Optional.of("The encounter that was open last is missing from Highground’s folder.")
                .filter(_ -> isLost(preferences.text(LAST_OPENED, "")));
    }

    /** The next launch resumes with this one, whichever was opened last. */
    public void resumeWith(String id) {
        preferences.put(LAST_OPENED, id);
    }

    /** Moves it to the trash, from where {@link #restore} brings it back. Its journal keeps nothing more. */
    public synchronized void delete(String id) throws UnusableFile {
        saver.flush();
        try {
            Files.createDirectories(trash());
            Files.setLastModifiedTime(fight(id), FileTime.from(Instant.now()));
            Files.move(fight(id), trash().resolve(id), StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException failure) {
            throw new UnusableFile(entry(id).name(), "it cannot be deleted (" + UnusableFile.describe(failure) + ")");
        }
        Optional.ofNullable(journals.remove(id)).ifPresent(FolderJournal::close);
    }

    public synchronized void restore(String id) throws UnusableFile {
        try {
            Files.move(trash().resolve(id), fight(id), StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException failure) {
            throw new UnusableFile(trash().resolve(id), failure);
        }
    }

    /** Those with steps that the disk has not taken yet. */
    public synchronized List<Entry> unsaved() {
        return journals.entrySet().stream()
                .filter(open -> saver.isWaiting(open.getValue()))
                .map(open -> entry(open.getKey()))
                .toList();
    }

    /** Gives the names of what it deleted. */
    public List<String> emptyOldTrash() throws IOException {
        List<String> deleted = new ArrayList<>();
        Instant limit = Instant.now().minus(java.time.Duration.ofDays(DAYS_IN_TRASH));
        for (Path fight : Disk.list(trash())) {
            if (Files.getLastModifiedTime(fight).toInstant().isBefore(limit)) {
                Disk.deleteTree(fight);
                deleted.add(UnusableFile.nameOf(fight));
            }
        }
        return deleted;
    }

    private interface Reading<T> {
        T from(StepReader steps) throws UnusableFile;
    }

    /** A refusal begins with the encounter's name, as that of a step's file means nothing to the user. */
    private <T> T read(String id, Reading<T> reading) throws UnusableFile {
        try {
            return reading.from(new StepReader(fight(id), games));
        } catch (UnusableFile unusable) {
            String name = EncounterLabel.read(fight(id))
                    .map(label -> "“" + label.name() + "”")
                    .orElse("The encounter in " + id);
            throw new UnusableFile(name + " cannot be opened", unusable.getMessage());
        }
    }

    /** This one's journal goes on serving while others are opened, since the players may still be at it. */
    public synchronized void keepInPlay(String id) {
        inPlay = id;
        dropSavedJournals();
    }

    private void dropSavedJournals() {
        journals.entrySet().removeIf(open -> !open.getKey().equals(inPlay) && !saver.isWaiting(open.getValue()));
    }

    private Opened play(String id, FolderJournal journal, Optional<String> notice) {
        dropSavedJournals();
        journals.put(id, journal);
        journal.keep(journal.latest());
        preferences.put(LAST_OPENED, id);
        return new Opened(id, journal.latest(), journal, notice);
    }

    /** A new name is no step: undo must not take it back. */
    private static History named(History history, String name) {
        if (history.encounter().name().equals(name)) {
            return history;
        }
        List<Step> steps = history.steps().stream()
                .map(step -> step.with(step.encounter().withName(name)))
                .toList();
        return new History(steps, history.current());
    }

    private Entry entry(String id) {
        EncounterLabel label = Optional.ofNullable(journals.get(id))
                .map(journal -> EncounterLabel.of(journal.latest().encounter()))
                .or(() -> EncounterLabel.read(fight(id)))
                .orElseGet(() -> labelFromSteps(id));
        Instant played;
        try {
            played = Files.getLastModifiedTime(fight(id).resolve(StepFile.FOLDER))
                    .toInstant();
        } catch (IOException _) {
            played = Instant.now();
        }
        return new Entry(id, label.name(), label.rules(), played);
    }

    private EncounterLabel labelFromSteps(String id) {
        try {
            return EncounterLabel.of(peek(id));
        } catch (UnusableFile _) {
            return new EncounterLabel("Unreadable encounter", "");
        }
    }

    private boolean holds(String id) {
        return journals.containsKey(id)
                || (ID.matcher(id).matches() && hasSteps(fight(id).resolve(StepFile.FOLDER)));
    }

    /** A crash during the very first save leaves a folder without any. */
    private static boolean hasSteps(Path steps) {
        try (Stream<Path> files = Files.list(steps)) {
            return files.anyMatch(file -> StepFile.serialOf(file) > 0);
        } catch (IOException _) {
            return Files.exists(steps);
        }
    }

    private Path fight(String id) {
        if (!ID.matcher(id).matches()) {
            throw new IllegalArgumentException("Not a library id: " + id);
        }
        return folder.resolve(id);
    }

    Path trash() {
        return folder.resolve("trash");
    }

    static String newId() {
        return HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextLong(), 12);
    }
}
