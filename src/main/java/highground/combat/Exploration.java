package highground.combat;

import highground.geometry.CellSet;
import highground.sight.Eye;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Adds what the party saw during a command to what it knows. */
final class Exploration {
    private Exploration() {}

    static Encounter after(Encounter encounter, List<Event> events) {
        Fog fog = encounter.fog();
        if (fog.mode() == Fog.Mode.NONE) {
            return encounter;
        }
        PartySight sight = new PartySight(encounter);
        Arena arena = encounter.arena();
        List<CellSet> seen = IntStream.range(0, arena.floors().count())
                .mapToObj(sight::cells)
                .toList();
        if (fog.mode() == Fog.Mode.SIGHT) {
            seen = arena.panorama()
                    .glimpsed(
                            eyesOnTheWay(encounter, sight, events),
                            seen,
                            floor -> encounter.fog().part(floor).explored());
        }
        CellSet beneath = CellSet.NONE;
        for (int floor : arena.floors().upward()) {
            Fog part = fog.on(floor);
            if (fog.mode() == Fog.Mode.SIGHT) {
                part = part.withExplored(part.explored()
                        .plus(arena.vision(floor).withRims(seen.get(floor)))
                        .plus(underThoseSeen(encounter, sight, floor)));
                // Whoever has seen the ground knows that nothing lies over it.
                if (!beneath.isEmpty()) {
                    part = part.withExplored(part.explored()
                            .plus(beneath.within(
                                    arena.floors().get(floor).board().relief().air())));
                }
                beneath = part.explored();
            }
            fog = fog.with(
                    floor, part.rememberingDoors(arena.floors().get(floor).layout(), seen.get(floor)));
        }
        return fog.equals(encounter.fog()) ? encounter : encounter.withFog(fog);
    }

    /** Someone who lies or flies may be seen where nobody standing would be, and needs a floor to be shown on. */
    private static CellSet underThoseSeen(Encounter encounter, PartySight sight, int floor) {
        return encounter.floors().count() == 1
                ? CellSet.NONE
                : CellSet.of(encounter.figures().stream()
                        .filter(figure -> figure.at().floor() == floor && figure.size() == 1 && sight.sees(figure))
                        .map(Figure::at)
                        .toList());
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
