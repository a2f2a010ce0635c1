package highground.table;

import highground.combat.Event;
import highground.view.LogLine;
import highground.view.Viewer;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Events as one viewer reads them. */
public final class Logs {
    private static final Set<Event.Kind> RESULTS = EnumSet.of(
            Event.Kind.HIT, Event.Kind.MISS, Event.Kind.HEAL, Event.Kind.ROLL, Event.Kind.FALL, Event.Kind.ACTION);

    private Logs() {}

    public static List<LogLine> lines(List<Event> events, Viewer viewer) {
        return events.stream()
                .filter(event -> reaches(event, viewer))
                .map(event -> line(event, viewer))
                .toList();
    }

    /** The headline of the latest step that had one. */
    static Optional<LogLine> result(History history, Viewer viewer) {
        for (Step step : history.steps().subList(0, history.current() + 1).reversed()) {
            List<Event> results = step.events().stream()
                    .filter(event -> RESULTS.contains(event.kind()) && reaches(event, viewer))
                    .toList();
            if (!results.isEmpty()) {
                return Optional.of(headline(results, viewer));
            }
        }
        return Optional.empty();
    }

    /** The last blow, with the fall that it caused. */
    private static LogLine headline(List<Event> results, Viewer viewer) {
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
                : new LogLine(
                        line.tone(),
                        line.text() + ". " + last.text(),
                        line.detail(),
                        line.about(),
                        line.route(),
                        line.flash(),
                        line.harm());
    }

    static String caption(Step step, Viewer viewer) {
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
        String detail = Stream.of(event.detail(), viewer == Viewer.GM ? event.secret() : "")
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining("\n"));
        LogLine.Tone tone = switch (event.kind()) {
            case MOVE -> LogLine.Tone.MOVE;
            case HIT -> LogLine.Tone.HIT;
            case MISS -> LogLine.Tone.MISS;
            case FALL -> LogLine.Tone.FALL;
            case HEAL -> LogLine.Tone.HEAL;
            case TURN -> LogLine.Tone.TURN;
            case OVERRULE, EDIT -> LogLine.Tone.GM;
            case ROLL, ACTION, DOOR -> LogLine.Tone.PLAIN;
        };
        String flash = viewer == Viewer.GM && !event.secretFlash().isEmpty() ? event.secretFlash() : event.flash();
        int harm = viewer == Viewer.GM || event.secretFlash().isEmpty() ? event.harm() : 0;
        return new LogLine(tone, event.text(), detail, event.about(), event.route(), flash, harm);
    }
}
