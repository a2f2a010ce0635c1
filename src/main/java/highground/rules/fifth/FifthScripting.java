package highground.rules.fifth;

import highground.combat.Encounter;
import highground.combat.figure.Figure;
import highground.forms.Action;
import highground.forms.Values;
import highground.movement.Route;
import highground.rules.kit.HitPoints;
import highground.rules.kit.Scripting;
import java.util.Locale;
import java.util.stream.Stream;

/** What scenarios print of this game. */
final class FifthScripting implements Scripting {
    @Override
    public Values forecast(Encounter encounter, Action attack) {
        return Attacks.forecast(encounter, attack);
    }

    @Override
    public Values move(Encounter encounter, Figure mover, Route route) {
        return Opportunities.report(encounter.rules().provoked(encounter, mover, route));
    }

    @Override
    public Values report(Encounter encounter, Figure figure) {
        Values plain = Scripting.super.report(encounter, figure);
        Creature who = new Creature(figure);
        Stream<String> own = Stream.of(
                        who.isAtZero() && !who.has(HitPoints.DEAD) ? "unconscious" : "",
                        who.isDodging() ? "dodging" : "")
                .filter(name -> !name.isEmpty());
        return plain.with(
                "conditions",
                Stream.of(
                                plain.texts("conditions").stream(),
                                own,
                                figure.conditions().stream()
                                        .map(condition -> condition.name().toLowerCase(Locale.ROOT)))
                        .flatMap(names -> names)
                        .toList());
    }
}
