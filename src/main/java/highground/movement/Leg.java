package highground.movement;

import highground.geometry.Cell;
import highground.geometry.Meters;
import highground.geometry.Point;
import java.util.List;

/**
 * The way from one cell of a route to the next: a step to a neighbor, a squeeze past walls that bar the steps, or a
 * way to another floor.
 *
 * @param bends where the figure's center turns on the way; none for a step
 */
public record Leg(Cell to, Meters cost, boolean climbs, List<Point> bends) {
    public Leg {
        bends = List.copyOf(bends);
    }
}
