package highground.table.views;

import highground.combat.Encounter;
import highground.combat.Event;
import highground.forms.Action;
import highground.forms.Phrases;
import highground.table.History;
import highground.table.Step;
import highground.view.LogLine;
import highground.view.Viewer;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Events as one viewer reads them. */
public final class LogViews {
    private static final Set<Event.Kind> RESULTS = EnumSet.of(
            Event.Kind.HIT,
            Event.Kind.MISS,
            Event.Kind.HEAL,
            Event.Kind.ROLL,
            Event.Kind.FALL,
            Event.Kind.ACTION,
            Event.Kind.CAST);

    private LogViews() {}

    public static List<LogLine> lines(List<Event> events, Viewer viewer) {
        return events.stream()
                .filter(event -> reaches(event, viewer))
                .map(event -> line(event, viewer))
                .toList();
    }

    /** The headline of the latest step that the viewer was told of, if that has one. */
    public static Optional<LogLine> result(History history, Viewer viewer) {
        for (Step step : history.steps().subList(0, history.current() + 1).reversed()) {
            List<Event> told = step.events().stream()
                    .filter(event -> event.kind() != Event.Kind.EDIT && reaches(event, viewer))
                    .toList();
            if (!told.isEmpty()) {
                List<Event> results = told.stream()
                        .filter(event -> RESULTS.contains(event.kind()))
                        .toList();
                return results.isEmpty() ? Optional.empty() : Optional.of(headline(results, viewer));
            }
        }
        return Optional.empty();
    }

    /** Whose real die the table waits for, after the attack or the blow that calls for it. */
    public static Optional<LogLine> awaited(Encounter seen, String lastBlow) {
        return seen.awaited().map(die -> {
            Action action = die.action();
            Optional<String> attack = seen.find(action.who())
                    .filter(_ -> action.id().equals(Action.ATTACK))
                    .flatMap(who -> seen.find(action.target()).map(target -> who.name() + " attacks " + target.name()));
            Optional<String> blow = Optional.of(lastBlow).filter(words -> !words.isEmpty());
            return LogLine.of(
                    LogLine.Tone.TURN,
                    attack.or(() -> blow).map(cause -> cause + ". ").orElse("")
                            + die.request().words(),
                    blow.filter(_ -> attack.isPresent()).orElse(""),
                    List.of(die.request().who()));
        });
    }

    /** The last blow of the latest step, with its damage, or empty. */
    public static String lastBlow(History history, Viewer viewer) {
        return lines(history.step().events(), viewer).reversed().stream()
                .filter(LogLine::isBlow)
                .findFirst()
                .map(blow -> blow.text() + (blow.harm() > 0 ? " for " + blow.harm() : ""))
                .orElse("");
    }

    /** The last blow, with the fall that it caused. */
    private static LogLine headline(List<Event> results, Viewer viewer) {
        Optional<Event> cast =
                results.stream().filter(event -> event.area().isPresent()).findFirst();
        if (cast.isPresent()) {
            return summary(line(cast.get(), viewer), results);
        }
        List<Event> blows = results.stream()
                .filter(event -> event.kind() == Event.Kind.HIT || event.kind() == Event.Kind.MISS)
                .toList();
        if (blows.size() > 1) {
            return volley(blows, results.getLast());
        }
        Event main = results.stream()
                .filter(event -> event.kind() == Event.Kind.HIT)
                .reduce((_, last) -> last)
                .or(() -> results.stream()
                        .filter(event -> event.kind() == Event.Kind.MISS)
                        .findFirst())
                .orElse(results.getFirst());
        LogLine line = line(main, viewer);
        Event last = results.getLast();
        return last.kind() != Event.Kind.FALL || last.equals(main)
                ? line
                : line.withText(line.text() + ". " + last.text());
    }

    /** Several attackers at once: how they fared, and each blow beneath. */
    private static LogLine volley(List<Event> blows, Event last) {
        long hits = blows.stream().filter(blow -> blow.kind() == Event.Kind.HIT).count();
        return LogLine.of(
                hits > 0 ? LogLine.Tone.HIT : LogLine.Tone.MISS,
                hits + " of " + blows.size() + " attacks hit"
                        + (last.kind() == Event.Kind.FALL ? ". " + last.text() : ""),
                blows.stream().map(Event::text).collect(Collectors.joining(" · ")),
                blows.getLast().about());
    }

    /** An area's many blows in one line. It counts only those that the viewer was told of. */
    private static LogLine summary(LogLine cast, List<Event> results) {
        String counts = String.join(
                ", ",
                Phrases.nonEmpty(
                        count(results, Event.Kind.HIT, " hit"),
                        count(results, Event.Kind.MISS, " dodged"),
                        count(results, Event.Kind.FALL, " down")));
        return counts.isEmpty() ? cast : cast.withTone(LogLine.Tone.HIT).withText(cast.text() + ": " + counts);
    }

    private static String count(List<Event> events, Event.Kind kind, String word) {
        long count = events.stream().filter(event -> event.kind() == kind).count();
        return count == 0 ? "" : count + word;
    }

    public static String caption(Step step, Viewer viewer) {
        List<LogLine> lines = lines(step.events(), viewer);
        return lines.stream()
                .filter(line -> line.tone() != LogLine.Tone.TURN)
                .findFirst()
                .or(() -> lines.stream().findFirst())
                .map(LogLine::text)
                .orElse("the last step");
    }

    private static boolean reaches(Event event, Viewer viewer) {
        return viewer == Viewer.GM || event.audience() == Event.Audience.EVERYONE;
    }

    private static LogLine line(Event event, Viewer viewer) {
        String detail = String.join("\n", Phrases.nonEmpty(event.detail(), viewer == Viewer.GM ? event.secret() : ""));
        LogLine.Tone tone = switch (event.kind()) {
            case MOVE -> LogLine.Tone.MOVE;
            case HIT -> LogLine.Tone.HIT;
            case MISS -> LogLine.Tone.MISS;
            case FALL -> LogLine.Tone.FALL;
            case HEAL -> LogLine.Tone.HEAL;
            case TURN -> LogLine.Tone.TURN;
            case OVERRULE, EDIT -> LogLine.Tone.GM;
            case ROLL, ACTION, CAST, DOOR -> LogLine.Tone.PLAIN;
        };
        String flash = viewer == Viewer.GM && !event.secretFlash().isEmpty() ? event.secretFlash() : event.flash();
        int harm = viewer == Viewer.GM || event.secretFlash().isEmpty() ? event.harm() : 0;
        return new LogLine(
                tone, event.text(), detail, event.about(), event.route(), flash, harm, event.area(), event.die());
    }
}
