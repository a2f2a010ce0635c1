package highground.storage;

import highground.board.Floors;
import highground.combat.Encounter;
import highground.combat.Event;
import highground.combat.Rulesets;
import highground.forms.Values;
import highground.table.Step;
import highground.tactics.Unplayed;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * One step of a history as it lies on the disk.
 *
 * @param serial its file's number, which is never used again, even after an undo
 * @param after the serial of the step that it follows, or 0
 */
record StepFile(int serial, int after, Step step, List<BoardShelf.Parts> boards) {
    static final String FOLDER = "steps";
    private static final Pattern NAME = Pattern.compile("(\\d{1,9})\\.json.*");

    static Path path(Path steps, int serial) {
        return steps.resolve(String.format(Locale.ROOT, "%06d.json", serial));
    }

    /** The number of a step's file, even of one set aside; 0 for any other file. */
    static int serialOf(Path file) {
        Matcher name = NAME.matcher(UnusableFile.nameOf(file));
        return name.matches() ? Integer.parseInt(name.group(1)) : 0;
    }

    /** Refuses a damaged step. */
    static StepFile read(Path file, Rulesets games, BoardShelf.Reading boards) throws UnusableFile {
        return read(file, FormatVersion.read(file), games, boards);
    }

    static StepFile read(Path file, Values step, Rulesets games, BoardShelf.Reading boards) throws UnusableFile {
        Values state = step.group("encounter");
        Values map = state.group("map");
        Keys.required(step, "after");
        Keys.required(step, "step");
        return new StepFile(
                serialOf(file),
                Keys.number(step, "after", 0, 0, serialOf(file) - 1),
                new Step(
                        step.number("step", 0),
                        EncounterFormat.read(state, "", games, boards.floors(map)),
                        Keys.each(step, "events", StepFile::event),
                        step.flag("playersMayUndo", false),
                        Optional.of(step.group("unplayed"))
                                .filter(rest -> !rest.texts("who").isEmpty())
                                .map(rest -> Unplayed.of(rest.texts("who"), rest.flag("firstHasActed", false)))),
                BoardShelf.Parts.allOf(map));
    }

    /** The files of its boards. */
    Stream<String> needs() {
        return boards.stream().flatMap(BoardShelf.Parts::names);
    }

    byte[] bytes() {
        Floors floors = step.encounter().floors();
        JsonOutput map = FloorsFormat.write(
                floors,
                floor -> BoardFormat.settings(floors.get(floor).board())
                        .put("ground", boards.get(floor).ground())
                        .put("walls", boards.get(floor).walls()));
        return FormatVersion.begin()
                .put("step", step.number())
                .put("after", after)
                .put("playersMayUndo", step.playersMayUndo(), false)
                .put(
                        "unplayed",
                        step.unplayed()
                                .map(rest -> Values.of("who", rest.who()).with("firstHasActed", rest.firstHasActed()))
                                .orElse(Values.NONE),
                        Values.NONE)
                .put("events", step.events().stream().map(StepFile::write).toList())
                .put("encounter", EncounterFormat.write(step.encounter(), map))
                .bytes();
    }

    StepFile with(Encounter encounter) {
        return new StepFile(serial, after, step.with(encounter), boards);
    }

    private static Event event(Values event) {
        return new Event(
                Keys.choice(event, "kind", Event.Kind.ACTION),
                event.text("text", ""),
                event.text("detail", ""),
                event.text("secret", ""),
                event.texts("about"),
                Keys.cells(event, "route"),
                event.text("flash", ""),
                event.text("secretFlash", ""),
                event.number("harm", 0),
                Keys.choice(event, "audience", Event.Audience.GM),
                AreaFormat.read(event),
                event.number("die", 0));
    }

    private static JsonOutput write(Event event) {
        return AreaFormat.write(event.area())
                .put("kind", event.kind())
                .put("audience", event.audience())
                .put("text", event.text())
                .put("detail", event.detail(), "")
                .put("secret", event.secret(), "")
                .put("about", event.about(), List.of())
                .put("route", event.route(), List.of())
                .put("flash", event.flash(), "")
                .put("secretFlash", event.secretFlash(), "")
                .put("harm", event.harm(), 0)
                .put("die", event.die(), 0);
    }
}
