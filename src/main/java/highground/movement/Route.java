package highground.movement;

import highground.geometry.Cell;
import highground.geometry.Facing;
import highground.geometry.Meters;
import highground.geometry.Point;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A way across the map, from the origin to the end, both included. */
public record Route(List<Stop> stops) {
    /**
     * One cell on the way.
     *
     * @param cost of the route so far
     * @param bends where the figure's center turns on its way here from the stop before, when that is a squeeze
     */
    public record Stop(Cell cell, Meters cost, List<Point> bends) {}

    public Route {
        stops = List.copyOf(stops);
    }

    public static Route at(Cell origin) {
        return new Route(List.of(new Stop(origin, Meters.ZERO, List.of())));
    }

    public List<Cell> cells() {
        return stops.stream().map(Stop::cell).toList();
    }

    public Cell end() {
        return stops.getLast().cell;
    }

    public Meters cost() {
        return stops.getLast().cost;
    }

    /** The way of the last step, if there is one and it is not straight up or down. */
    public Optional<Facing> lastStep() {
        return stops.size() < 2 || stops.get(stops.size() - 2).cell.stepsTo(end()) == 0
                ? Optional.empty()
                : Optional.of(Facing.toward(stops.get(stops.size() - 2).cell.center(), end().center()));
    }

    /** This route, and then one that begins where it ends. */
    public Route then(Route onward) {
        return new Route(Stream.concat(
                        stops.stream(),
                        onward.stops.stream()
                                .skip(1)
                                .map(stop -> new Stop(stop.cell, cost().plus(stop.cost), stop.bends)))
                .toList());
    }

    /** Its first so many cells. */
    public Route first(int count) {
        return new Route(stops.subList(0, count));
    }
}
