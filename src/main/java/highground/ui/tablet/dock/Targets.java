package highground.ui.tablet.dock;

import highground.combat.Encounter;
import highground.combat.Figure;
import highground.combat.Position;
import highground.combat.Posture;
import highground.forms.Action;
import highground.table.Cards;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Whom the Attack button means. A tap on any other enemy then changes it. */
final class Targets {
    private static final int WEIGHED = 12;

    private Targets() {}

    /** The nearest enemy that can be attacked, or failing that the nearest, whose card says why not. */
    static Optional<Action> likeliest(Encounter seen, Figure who) {
        List<Action> attacks = seen.figures().stream()
                .filter(other -> other.opposes(who) && other.posture() != Posture.OUT && !other.hidden())
                .sorted(Comparator.comparing(other -> new Position(seen.arena(), who, other).range()))
                .limit(WEIGHED)
                .map(other -> Cards.attack(who.id(), other.id()))
                .toList();
        return attacks.stream()
                .filter(attack -> seen.rules()
                        .card(seen, attack)
                        .filter(card -> card.refusal().isEmpty())
                        .isPresent())
                .findFirst()
                .or(() -> attacks.stream().findFirst());
    }
}
