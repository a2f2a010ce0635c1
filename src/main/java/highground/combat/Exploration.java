package highground.combat;

import highground.geometry.CellSet;
import highground.sight.Eye;
import highground.sight.Vision;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Adds what the party saw during a command to what it knows. */
final class Exploration {
    private Exploration() {}

    static Encounter after(Encounter encounter, List<Event> events) {
        Fog fog = encounter.fog();
        if (fog.mode() == Fog.Mode.NONE) {
            return encounter;
        }
        PartySight sight = new PartySight(encounter);
        CellSet seen = sight.cells();
        if (fog.mode() == Fog.Mode.SIGHT) {
            Vision vision = encounter.arena().vision();
            seen = seen.plus(vision.glimpsed(eyesOnTheWay(encounter, sight, events), seen));
            fog = fog.withExplored(fog.explored().plus(vision.withRims(seen)));
        }
        fog = fog.rememberingDoors(encounter.layout(), seen);
        return fog.equals(encounter.fog()) ? encounter : encounter.withFog(fog);
    }

    private static List<Eye> eyesOnTheWay(Encounter encounter, PartySight sight, List<Event> events) {
        Set<Eye> eyes = new LinkedHashSet<>();
        for (Event event : events) {
            if (event.kind() == Event.Kind.MOVE && !event.about().isEmpty()) {
                encounter
                        .find(event.about().getLast())
                        .filter(mover -> PartySight.isTheirs(mover) && mover.posture() != Posture.OUT)
                        .ifPresent(mover -> event.route().stream()
                                .filter(cell -> !cell.equals(mover.at()))
                                .forEach(cell -> eyes.addAll(sight.eyesOf(mover.withAt(cell)))));
            }
        }
        return List.copyOf(eyes);
    }
}
