package highground.storage.format;

import highground.board.Floors;
import highground.combat.Event;
import highground.combat.game.Rulesets;
import highground.geometry.Cell;
import highground.geometry.Point;
import highground.geometry.Segment;
import highground.geometry.Template;
import highground.storage.json.Json;
import highground.storage.json.Key;
import highground.table.Step;
import highground.tactics.PendingTurns;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;

/** One step of a history, as its file holds it. */
public record StepFormat(
        @Key(required = true) int step,
        @Key(required = true) int after,
        boolean playersMayUndo,
        Optional<UnplayedFormat> unplayed,
        @Key(always = true) List<EventFormat> events,
        EncounterFormat encounter) {
    public static StepFormat of(Step step, int after, IntFunction<Record> boards) {
        return new StepFormat(
                step.number(),
                after,
                step.playersMayUndo(),
                step.unplayed().map(rest -> new UnplayedFormat(rest.firstHasActed(), rest.who())),
                Json.map(step.events(), EventFormat::of),
                EncounterFormat.of(step.encounter(), boards));
    }

    public Step on(Floors floors, Rulesets games) {
        return new Step(
                step,
                encounter.on(floors, "", games),
                Json.map(events, EventFormat::event),
                playersMayUndo,
                unplayed.filter(rest -> !rest.who.isEmpty())
                        .map(rest -> PendingTurns.of(rest.who, rest.firstHasActed)));
    }

    record UnplayedFormat(boolean firstHasActed, List<String> who) {}

    record EventFormat(
            Optional<Template.Shape> area,
            Optional<Point> from,
            Optional<Point> to,
            @Key(usual = "action", always = true) Event.Kind kind,
            @Key(usual = "gm", always = true) Event.Audience audience,
            @Key(always = true) String text,
            String detail,
            String secret,
            List<String> about,
            List<Cell> route,
            String flash,
            String secretFlash,
            int harm,
            int die) {
        static EventFormat of(Event event) {
            Optional<Segment> axis = event.area().map(Template::axis);
            return new EventFormat(
                    event.area().map(Template::shape),
                    axis.map(Segment::from),
                    axis.map(Segment::to),
                    event.kind(),
                    event.audience(),
                    event.text(),
                    event.detail(),
                    event.secret(),
                    event.about(),
                    event.route(),
                    event.flash(),
                    event.secretFlash(),
                    event.harm(),
                    event.die());
        }

        Event event() {
            Optional<Template> template = area.flatMap(shape ->
                    from.flatMap(start -> to.map(end -> new Template(shape, new Segment(start, end)))));
            return new Event(
                    kind, text, detail, secret, about, route, flash, secretFlash, harm, audience, template, die);
        }
    }
}
