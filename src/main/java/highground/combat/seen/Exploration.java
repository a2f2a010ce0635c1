package highground.combat.seen;

import highground.board.Floors;
import highground.board.Light;
import highground.combat.Arena;
import highground.combat.Encounter;
import highground.combat.Event;
import highground.combat.figure.Figure;
import highground.geometry.CellSet;
import highground.sight.Eye;
import java.util.List;
import java.util.stream.IntStream;

/** Adds what the party saw during a command to what it knows. */
public final class Exploration {
    private Exploration() {}

    public static Encounter after(Encounter encounter, List<Event> events) {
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
            seen = withTheWay(encounter, sight, seen, onTheWay(encounter, events));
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
                                    arena.floors().get(floor).board().summary().air())));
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

    private static List<CellSet> withTheWay(
            Encounter encounter, PartySight sight, List<CellSet> seen, List<Figure> passing) {
        Floors floors = encounter.floors();
        List<Eye> eyes = passing.stream()
                .flatMap(figure -> sight.eyesOf(figure).stream())
                .distinct()
                .toList();
        List<CellSet> lines = encounter
                .arena()
                .panorama()
                .glimpsed(
                        eyes,
                        IntStream.range(0, floors.count())
                                .mapToObj(sight::inLine)
                                .toList(),
                        floor -> encounter.fog().part(floor).explored());
        return IntStream.range(0, floors.count())
                .mapToObj(floor -> floors.get(floor).light() != Light.DARK
                        ? lines.get(floor)
                        : passing.isEmpty()
                                ? seen.get(floor)
                                : seen.get(floor).plus(sight.lit(floor, lines.get(floor), passing)))
                .toList();
    }

    /** The heroes who moved, once for each cell that they passed. */
    private static List<Figure> onTheWay(Encounter encounter, List<Event> events) {
        return events.stream()
                .filter(event ->
                        event.kind() == Event.Kind.MOVE && !event.about().isEmpty())
                .flatMap(event -> encounter.find(event.about().getLast()).filter(PartySight::watches).stream()
                        .flatMap(mover -> event.route().stream()
                                .filter(cell -> !cell.equals(mover.at()))
                                .map(mover::withAt)))
                .toList();
    }
}
