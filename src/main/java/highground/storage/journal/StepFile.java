package highground.storage.journal;

import highground.board.Floors;
import highground.combat.Encounter;
import highground.combat.game.Rulesets;
import highground.storage.UnusableFile;
import highground.storage.format.BoardFormat;
import highground.storage.format.FormatVersion;
import highground.storage.format.MapFormat;
import highground.storage.format.StepFormat;
import highground.storage.json.Json;
import highground.storage.json.Keys;
import highground.table.Step;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * One step of a history as it lies on the disk.
 *
 * @param serial its file's number, which is never used again, even after an undo
 * @param after the serial of the step that it follows, or 0
 */
public record StepFile(int serial, int after, Step step, List<BoardStore.Parts> boards) {
    public static final String FOLDER = "steps";
    private static final Pattern NAME = Pattern.compile("(\\d{1,9})\\.json.*");

    static Path path(Path steps, int serial) {
        return steps.resolve(String.format(Locale.ROOT, "%06d.json", serial));
    }

    /** The number of a step's file, even of one set aside; 0 for any other file. */
    public static int serialOf(Path file) {
        Matcher name = NAME.matcher(UnusableFile.nameOf(file));
        return name.matches() ? Integer.parseInt(name.group(1)) : 0;
    }

    /** Refuses a damaged step. */
    static StepFile read(Path file, Rulesets games, BoardStore.Reading boards) throws UnusableFile {
        StepFormat step = Json.read(FormatVersion.read(file), StepFormat.class);
        MapFormat map = Json.read(step.encounter().requiredMap(), MapFormat.class);
        List<BoardStore.Shelved> shelved = Json.map(map.boards(), board -> Json.read(board, BoardStore.Shelved.class));
        return new StepFile(
                serialOf(file),
                Keys.within("after", step.after(), 0, serialOf(file) - 1),
                step.on(map.stacked(boards.boards(shelved)), games),
                Json.map(shelved, BoardStore.Shelved::parts));
    }

    /** The files of its boards. */
    Stream<String> needs() {
        return boards.stream().flatMap(BoardStore.Parts::names);
    }

    byte[] bytes() {
        Floors floors = step.encounter().floors();
        return FormatVersion.bytes(StepFormat.of(
                step,
                after,
                floor -> new BoardStore.Shelved(
                        BoardFormat.Settings.of(floors.get(floor).board()), boards.get(floor))));
    }

    StepFile with(Encounter encounter) {
        return new StepFile(serial, after, step.with(encounter), boards);
    }
}
