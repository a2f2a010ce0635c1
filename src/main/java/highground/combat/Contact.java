package highground.combat;

import highground.sight.Eye;
import highground.sight.Panorama;
import java.util.List;

/** Who has met the party: whoever sees a waking hero or is seen by one, whatever the fog. */
public final class Contact {
    private final Encounter encounter;
    private final PartySight sight;
    private final List<Eye> heroes;

    public Contact(Encounter encounter) {
        this.encounter = encounter;
        sight = new PartySight(encounter);
        heroes = encounter.figures().stream()
                .filter(figure -> figure.side().equals(Side.PARTY) && figure.posture() != Posture.OUT)
                .flatMap(hero -> sight.eyesOf(hero).stream())
                .toList();
    }

    /** True of the party itself, and of everyone on a map where no hero is awake. */
    public boolean has(Figure figure) {
        if (heroes.isEmpty() || figure.side().equals(Side.PARTY)) {
            return true;
        }
        Panorama panorama = encounter.arena().panorama();
        return sight.eyesOf(figure).stream()
                .anyMatch(
                        eye -> heroes.stream().anyMatch(hero -> panorama.sees(hero, eye) || panorama.sees(eye, hero)));
    }
}
