package highground.movement;

import highground.geometry.Cell;
import highground.geometry.Facing;
import highground.geometry.Meters;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A way across the map.
 *
 * @param cells from the origin to the end, both included
 * @param costs the cost so far at each of those cells
 */
public record Route(List<Cell> cells, List<Meters> costs) {
    public Route {
        cells = List.copyOf(cells);
        costs = List.copyOf(costs);
    }

    public static Route at(Cell origin) {
        return new Route(List.of(origin), List.of(Meters.ZERO));
    }

    public Cell end() {
        return cells.getLast();
    }

    public Meters cost() {
        return costs.getLast();
    }

    /** The way of the last step, if there is one. */
    public Optional<Facing> lastStep() {
        return cells.size() < 2
                ? Optional.empty()
                : Optional.of(Facing.toward(cells.get(cells.size() - 2).center(), end().center()));
    }

    /** This route, and then one that begins where it ends. */
    public Route then(Route onward) {
        return new Route(
                Stream.concat(cells.stream(), onward.cells.stream().skip(1)).toList(),
                Stream.concat(costs.stream(), onward.costs.stream().skip(1).map(cost()::plus))
                        .toList());
    }

    /** Its first so many cells. */
    public Route first(int count) {
        return new Route(cells.subList(0, count), costs.subList(0, count));
    }
}
