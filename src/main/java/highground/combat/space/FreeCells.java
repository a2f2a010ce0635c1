package highground.combat.space;

import highground.combat.Encounter;
import highground.combat.figure.Elevation;
import highground.combat.figure.Figure;
import highground.forms.Refusal;
import highground.geometry.Cell;
import highground.geometry.Meters;
import highground.movement.Reach;
import highground.movement.StepGrid;
import highground.movement.Walker;
import java.util.Comparator;
import java.util.List;

/** Finds room for figures that are put on the map. */
public final class FreeCells {
    private FreeCells() {}

    /** Where such a figure fits: nearest by foot, so that a crowd fills the room it is dropped in; then whatever else there is. */
    public static List<Cell> around(Encounter encounter, int size, Cell near) {
        StepGrid grid = encounter.arena().steps(size);
        Refusal.unless(encounter.floors().has(near.floor()), "There is no such floor.");
        Cell middle = encounter.board().block().nearest(near);
        Reach reach = Reach.from(
                new Walker(grid, true, List.of()),
                middle,
                encounter.board().cellWidth().times(80));
        return reach.window().cells().stream()
                .map(cell -> encounter.floors().seenFrom(near.floor(), cell))
                .filter(grid::fits)
                .sorted(Comparator.comparing((Cell cell) -> reach.cost(cell).orElse(Meters.ENDLESS))
                        .thenComparingInt(middle::stepsTo))
                .toList();
    }

    /** The figure on the nearest cells that nobody else has. Refuses when there are none. */
    public static Figure placed(Encounter encounter, Figure figure, Cell near) {
        return around(encounter, figure.size(), near).stream()
                .map(figure.withElevation(Elevation.ON_FOOT)::withAt)
                .filter(there -> encounter.figures().stream()
                        .noneMatch(other -> !other.id().equals(figure.id()) && other.meets(there)))
                .findFirst()
                .orElseThrow(() -> new Refusal("There is no room for " + figure.name() + " here."));
    }
}
