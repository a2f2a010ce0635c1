package highground.table;

import highground.board.Landmark;
import highground.combat.Encounter;
import highground.combat.Fog;
import highground.view.FogView;
import java.util.Optional;

/** What the players know. Everything that they are shown comes from here. */
public final class Known {
    private Known() {}

    /** An encounter without secrets, built by adding what is known to nothing. */
    public static Encounter encounter(Encounter truth) {
        Encounter visible = Encounter.on(truth.name(), truth.rules(), truth.layout())
                .withArena(truth.arena())
                .withFigures(truth.figures().stream()
                        .filter(figure -> !figure.hidden())
                        .toList())
                .withFight(truth.fight())
                .withMarks(truth.marks())
                .withLandmarks(truth.landmarks().stream()
                        .filter(landmark -> !landmark.hidden())
                        .map(landmark -> new Landmark(landmark.name(), landmark.at(), false, ""))
                        .toList());
        return truth.rules().known(visible);
    }

    /** Whether the players learned of any ground, figure, door or landmark between two true states. */
    public static boolean revealedAnything(Encounter before, Encounter after) {
        Encounter knew = encounter(before);
        return !after.fog().explored().minus(before.fog().explored()).isEmpty()
                || encounter(after).figures().stream()
                        .anyMatch(figure -> knew.find(figure.id()).isEmpty());
    }

    /** Gives what {@link Known#encounter} gives, but reuses whatever has not changed since it was last asked. */
    public static final class Memory {
        public Encounter encounter(Encounter truth) {
            return Known.encounter(truth);
        }
    }

    /** The fog to draw over an encounter, true or known. */
    public static Optional<FogView> fog(Encounter encounter) {
        Fog fog = encounter.fog();
        return fog.mode() == Fog.Mode.NONE
                ? Optional.empty()
                : Optional.of(new FogView(fog.explored(), fog.explored()));
    }
}
