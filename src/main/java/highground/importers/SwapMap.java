package highground.importers;

import highground.board.Doors;
import highground.combat.Command;
import highground.combat.Encounter;
import highground.combat.Play;
import highground.combat.seen.Fog;
import highground.forms.Refusal;
import highground.geometry.CellSet;
import java.util.List;

/** Puts another floor or scene of the same file in place of the one that is open. */
public record SwapMap(Encounter other, String choice) implements Command {
    @Override
    public void apply(Play play) {
        Encounter encounter = play.encounter();
        Refusal.unless(
                encounter.figures().isEmpty(), "Take the figures off the map before picking another floor or scene.");
        play.set(OpenedMap.fogged(encounter
                .withName(other.name())
                .withFloors(other.floors())
                .withLandmarks(other.landmarks())
                .withMarks(List.of())
                .withFog(new Fog(encounter.fog().mode(), CellSet.NONE, Doors.CLOSED))));
        play.edited("The map is now “" + choice + "”");
    }
}
