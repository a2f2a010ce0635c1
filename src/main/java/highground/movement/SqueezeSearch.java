package highground.movement;

import highground.geometry.Cell;
import highground.geometry.Point;
import highground.geometry.Segment;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Floods the raster from one cell's own points, through those that belong to no cell, to the cells that they meet. */
final class SqueezeSearch {
    /** Enough for a passage some hundreds of cells long. It bounds the work in a maze of slits. */
    private static final int MOST_POINTS = 8_000;

    private final PassageGrid passageGrid;
    private final Cell origin;
    private final Predicate<Cell> wanted;
    private final Set<PassageGrid.Spot> settled = new HashSet<>();
    private final PriorityQueue<Trail> waiting = new PriorityQueue<>(Comparator.comparingDouble(Trail::length));
    private final Map<Cell, Trail> met = new LinkedHashMap<>();

    /** A way from the origin, known by its last point. */
    private record Trail(
            Point end,
            PassageGrid.Spot spot,
            double length,
            @Nullable Trail before) {
        Trail to(Point point, PassageGrid.Spot next) {
            return new Trail(point, next, length + end.distanceTo(point), this);
        }
    }

    SqueezeSearch(PassageGrid passageGrid, Cell origin, Predicate<Cell> wanted) {
        this.wanted = wanted;
        this.passageGrid = passageGrid;
        this.origin = origin;
        PassageGrid.Spot center = new PassageGrid.Spot(
                origin.x() * PassageGrid.FINE + PassageGrid.FINE / 2,
                origin.y() * PassageGrid.FINE + PassageGrid.FINE / 2);
        Trail start = new Trail(passageGrid.middle(origin), center, 0, null);
        for (PassageGrid.Spot spot : around(center, (int) (PassageGrid.YARD * PassageGrid.FINE))) {
            if (passageGrid.owner(spot).equals(Optional.of(origin))) {
                waiting.add(start.to(spot.point(), spot));
            }
        }
        while (!waiting.isEmpty() && settled.size() < MOST_POINTS) {
            Trail trail = waiting.remove();
            if (settled.add(trail.spot)) {
                spread(trail);
            }
        }
    }

    Set<Cell> met() {
        return met.keySet();
    }

    /** Whether the flood ran so far that a change well away from the cell could alter what it meets. */
    boolean wentFartherThan(int cells) {
        return settled.stream().anyMatch(spot -> spot.point().cell().stepsTo(origin) > cells);
    }

    /** From middle to middle, pulled taut. */
    List<Point> wayTo(Cell cell) {
        List<Point> points = new ArrayList<>();
        for (Trail trail = met.get(cell); trail != null; trail = trail.before) {
            points.add(trail.end);
        }
        points = points.reversed();
        List<Point> taut = new ArrayList<>(List.of(points.getFirst()));
        for (int next = 1; next < points.size() - 1; next++) {
            if (!passageGrid.roomAlong(new Segment(taut.getLast(), points.get(next + 1)))) {
                taut.add(points.get(next));
            }
        }
        taut.add(points.getLast());
        for (int pass = 0; pass < 2; pass++) {
            for (int bend = 1; bend < taut.size() - 1; bend++) {
                taut.set(bend, eased(taut.get(bend - 1), taut.get(bend), taut.get(bend + 1)));
            }
        }
        return taut;
    }

    /** Slides a bend off the raster, toward the straight line, until the way would brush a wall. */
    private Point eased(Point before, Point bend, Point after) {
        Segment slide = new Segment(bend, new Segment(before, after).nearestTo(bend));
        double share = 0;
        for (double more = 0.5; more > 0.1; more /= 2) {
            Point tried = slide.at(share + more);
            if (passageGrid.roomAlong(new Segment(before, tried)) && passageGrid.roomAlong(new Segment(tried, after))) {
                share += more;
            }
        }
        return slide.at(share);
    }

    private void spread(Trail trail) {
        for (PassageGrid.Spot next : around(trail.spot, 1)) {
            if (isWorthTrying(next) && passageGrid.linked(trail.spot, next)) {
                enter(trail.to(next.point(), next));
            }
        }
        for (Point doorway : passageGrid.doorwaysAt(trail.spot)) {
            for (PassageGrid.Spot next : around(trail.spot, PassageGrid.FINE)) {
                if (isWorthTrying(next) && passageGrid.doorwaysAt(next).contains(doorway)) {
                    enter(trail.to(doorway, next).to(next.point(), next));
                }
            }
        }
    }

    private boolean isWorthTrying(PassageGrid.Spot spot) {
        Optional<Cell> owner = passageGrid.owner(spot);
        return owner.isPresent() ? wanted.test(owner.get()) : !settled.contains(spot);
    }

    private void enter(Trail trail) {
        passageGrid
                .owner(trail.spot)
                .ifPresentOrElse(
                        cell -> met.merge(
                                cell,
                                trail.to(passageGrid.middle(cell), trail.spot),
                                (one, other) -> one.length <= other.length ? one : other),
                        () -> waiting.add(trail));
    }

    private static List<PassageGrid.Spot> around(PassageGrid.Spot spot, int reach) {
        List<PassageGrid.Spot> spots = new ArrayList<>();
        for (int y = -reach; y <= reach; y++) {
            for (int x = -reach; x <= reach; x++) {
                spots.add(new PassageGrid.Spot(spot.x() + x, spot.y() + y));
            }
        }
        return spots;
    }
}
