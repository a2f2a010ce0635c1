package highground.combat.seen;

import highground.combat.Encounter;
import highground.combat.figure.Figure;
import highground.sight.MultiFloorVision;
import java.util.List;

/** Who has met the party: whoever sees a waking hero or is seen by one, whatever the fog. */
public final class PartyContact {
    private final Encounter encounter;
    private final PartySight sight;
    private final List<Figure> heroes;

    public PartyContact(Encounter encounter) {
        this.encounter = encounter;
        sight = new PartySight(encounter);
        heroes = encounter.figures().stream()
                .filter(figure -> figure.inParty() && !figure.isOut())
                .toList();
    }

    /** True of the party itself, and of everyone on a map where no hero is awake. */
    public boolean has(Figure figure) {
        Visibility visibility = new Visibility(encounter);
        return heroes.isEmpty()
                || figure.inParty()
                || heroes.stream()
                        .anyMatch(hero ->
                                (visibility.hasLightToSee(hero, figure) || visibility.hasLightToSee(figure, hero))
                                        && areInLine(hero, figure));
    }

    private boolean areInLine(Figure hero, Figure figure) {
        MultiFloorVision vision = encounter.arena().panorama();
        return sight.eyesOf(figure).stream()
                .anyMatch(eye -> sight.eyesOf(hero).stream()
                        .anyMatch(other -> vision.sees(other, eye) || vision.sees(eye, other)));
    }
}
