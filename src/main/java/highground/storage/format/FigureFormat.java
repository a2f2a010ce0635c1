package highground.storage.format;

import highground.combat.figure.Condition;
import highground.combat.figure.Elevation;
import highground.combat.figure.Figure;
import highground.combat.figure.Membership;
import highground.combat.figure.Posture;
import highground.forms.Refusal;
import highground.forms.Values;
import highground.geometry.Cell;
import highground.geometry.Facing;
import highground.geometry.Meters;
import highground.storage.json.Json;
import highground.storage.json.Key;
import highground.storage.json.Keys;
import java.util.List;
import java.util.Optional;

/** A figure on a map. */
record FigureFormat(
        @Key(required = true) String id,
        Cell at,
        @Key(usual = "S", always = true) Facing facing,
        Posture posture,
        boolean hidden,
        String group,
        @Key(flat = true) ProfileFormat profile,
        List<ConditionFormat> conditions,
        Values state,
        String hero,
        int visit,
        boolean fallen,
        boolean met,
        Optional<Double> aloft) {
    static FigureFormat of(Figure figure) {
        return new FigureFormat(
                figure.id(),
                figure.at(),
                figure.facing(),
                figure.posture(),
                figure.hidden(),
                figure.group(),
                ProfileFormat.of(figure.profile()),
                Json.map(figure.conditions(), ConditionFormat::of),
                figure.state(),
                figure.membership().hero(),
                figure.membership().visit(),
                figure.hasFallen(),
                figure.met(),
                figure.elevation().aloft().map(Meters::value));
    }

    Figure figure() {
        Refusal.unless(!id.isEmpty(), "“id” is empty.");
        Refusal.unless(Math.abs(aloft.orElse(0.0)) <= 1000, "“aloft” must be a height in meters, within 1000 of 0.");
        return new Figure(
                id,
                profile.named(profile.name().orElse(id)),
                LongNames.fitted(group),
                at,
                facing,
                posture,
                hidden,
                Json.each("conditions", conditions, ConditionFormat::condition),
                state,
                new Membership(hero, visit),
                fallen ? Elevation.FALLEN : new Elevation(aloft.map(Meters::of), false),
                met);
    }

    record ConditionFormat(@Key(required = true) String name, int rounds, int modifier) {
        static ConditionFormat of(Condition condition) {
            return new ConditionFormat(condition.name(), condition.rounds(), condition.modifier());
        }

        Condition condition() {
            return new Condition(
                    LongNames.fitted(name),
                    Keys.within("rounds", rounds, 0, 1_000_000),
                    Keys.within("modifier", modifier, -1_000_000, 1_000_000));
        }
    }
}
