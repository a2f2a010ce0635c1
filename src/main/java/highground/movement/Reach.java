package highground.movement;

import highground.geometry.Block;
import highground.geometry.Cell;
import highground.geometry.Facing;
import highground.geometry.Meters;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiPredicate;

/** The cheapest cost of every cell within a limit, from one flood. Outlines and routes are both read from it. */
public final class Reach {
    private static final int BLOCKED = -1;

    private final StepGrid grid;
    private final boolean mayClimb;
    private final Cell origin;
    private final Block window;
    /** The index in the grid of {@code costs[0]}: only the rows within the limit are kept, and a margin. */
    private final int first;
    /** One more than the limit where the flood did not come. */
    private final int[] costs;

    private final int limit;
    private final Flood flood;
    private final Map<Cell, List<Long>> attackers = new HashMap<>();

    private Reach(Walker walker, Cell origin, Meters limit) {
        grid = walker.grid();
        mayClimb = walker.mayClimb();
        this.origin = origin;
        this.limit = Math.max(0, limit.ticks());
        window = Block.square(origin, 1)
                .grown(this.limit / grid.straight + 1)
                .within(new Block(0, 0, grid.columns, grid.rows));
        int margin = grid.columns + 1;
        first = window.y() * grid.columns - margin;
        costs = new int[((grid.places.sheets - 1) * grid.rows + window.rows()) * grid.columns + 2 * margin];
        Arrays.fill(costs, this.limit + 1);
        int back = grid.size() - 1;
        walker.inTheWay().forEach((floor, figures) -> {
            for (Block figure : figures) {
                Block corners =
                        new Block(figure.x() - back, figure.y() - back, figure.columns() + back, figure.rows() + back);
                corners.within(window).cells().forEach(cell -> costs[index(cell.on(floor))] = BLOCKED);
            }
        });
        flood = new Flood(grid, mayClimb, costs, first);
    }

    public static Reach from(Walker walker, Cell origin, Meters limit) {
        Reach reach = new Reach(walker, origin, limit);
        reach.flood.spread(origin);
        return reach;
    }

    /** The cheapest route, however long. Only the cells that could lie on it are searched. */
    public static Optional<Route> route(Walker walker, Cell origin, Cell goal) {
        Reach reach = new Reach(walker, origin, Meters.ENDLESS);
        if (!reach.window.contains(goal) || !walker.grid().fits(goal)) {
            return origin.equals(goal) ? Optional.of(Route.at(origin)) : Optional.empty();
        }
        reach.flood.seek(origin, goal);
        return reach.routeTo(goal);
    }

    private int index(Cell cell) {
        return grid.places.index(cell) - first;
    }

    /** A block that holds every cell reached. */
    public Block window() {
        return window;
    }

    public boolean within(Cell cell, Meters most) {
        if (!window.contains(cell) || !grid.places.has(cell)) {
            return false;
        }
        int cost = costs[index(cell)];
        return cost != BLOCKED && cost <= Math.min(limit, most.ticks());
    }

    public Optional<Meters> cost(Cell cell) {
        return within(cell, Meters.ENDLESS) ? Optional.of(new Meters(costs[index(cell)])) : Optional.empty();
    }

    /** Of the cheapest routes, one that makes no detour, turns seldom, and ends heading the way it went (B8). */
    public Optional<Route> routeTo(Cell goal) {
        return routeTo(goal, Threats.NONE);
    }

    /** The same, among those that offer the fewest attacks (F8). A reach is asked about one set of threats only. */
    public Optional<Route> routeTo(Cell goal, Threats threats) {
        if (cost(goal).isEmpty()) {
            return Optional.empty();
        }
        boolean wary = !threats.equals(Threats.NONE);
        long accepted = wary ? offered(grid.named(goal), threats).getFirst() : 0;
        BiPredicate<Cell, Cell> allowed = (from, to) -> !wary
                || offered(from, threats).stream()
                        .anyMatch(earlier -> ((earlier | threats.left(from, to)) & ~accepted) == 0);
        List<Route.Stop> stops = new ArrayList<>();
        Facing heading = Facing.toward(origin.center(), goal.center());
        for (Cell cell = grid.named(goal); index(cell) != index(origin); ) {
            Optional<Facing> step = stepInto(cell, heading, allowed);
            Meters cost = cost(cell).orElseThrow();
            if (step.isPresent()) {
                stops.add(new Route.Stop(cell, cost, List.of()));
                heading = step.get();
                cell = grid.named(cell.step(heading.opposite()));
            } else {
                Flood.Arrival squeeze = flood.arrival(cell).orElseThrow();
                stops.add(new Route.Stop(cell, cost, squeeze.leg().bends()));
                cell = squeeze.from();
            }
        }
        stops.add(new Route.Stop(origin, Meters.ZERO, List.of()));
        return Optional.of(new Route(stops.reversed()));
    }

    /** The sets of attackers that the cheapest routes to a cell run into, smallest first, and none that holds another. */
    private List<Long> offered(Cell cell, Threats threats) {
        List<Long> known = index(cell) == index(origin) ? List.of(0L) : attackers.get(cell);
        if (known != null) {
            return known;
        }
        List<Long> sets = new ArrayList<>();
        for (Facing way : Facing.values()) {
            if (isCheapest(way, cell)) {
                Cell from = grid.named(cell.step(way.opposite()));
                long left = threats.left(from, cell);
                offered(from, threats).forEach(earlier -> sets.add(earlier | left));
            }
        }
        if (sets.isEmpty()) {
            Cell from = flood.arrival(cell).orElseThrow().from();
            offered(from, threats).forEach(earlier -> sets.add(earlier | threats.left(from, cell)));
        }
        sets.sort(Comparator.comparingInt(Long::bitCount));
        List<Long> least = new ArrayList<>();
        for (long set : sets) {
            if (least.stream().noneMatch(smaller -> (smaller & ~set) == 0)) {
                least.add(set);
            }
        }
        attackers.put(cell, least);
        return least;
    }

    private boolean isCheapest(Facing way, Cell into) {
        Cell from = into.step(way.opposite());
        int there = index(from);
        return within(from, Meters.ENDLESS)
                && (StepGrid.ways(grid.steps[there + first], mayClimb) >> way.ordinal() & 1) != 0
                && costs[there] + grid.cost(there + first, way.ordinal(), index(into) + first) == costs[index(into)];
    }

    /** Nothing where only a squeeze gives the cell its cost. */
    private Optional<Facing> stepInto(Cell cell, Facing heading, BiPredicate<Cell, Cell> allowed) {
        Facing best = null;
        double bestScore = Double.MAX_VALUE;
        for (int way = 0; way < 8; way++) {
            Facing facing = Facing.of(way);
            Cell from = cell.step(facing.opposite());
            if (isCheapest(facing, cell) && allowed.test(grid.named(from), cell)) {
                double detour = openGround(origin, from) + openGround(from, cell);
                double score = detour * 100 + Math.abs(Math.IEEEremainder(way - heading.ordinal(), 8));
                if (score < bestScore) {
                    bestScore = score;
                    best = facing;
                }
            }
        }
        return Optional.ofNullable(best);
    }

    private static double openGround(Cell a, Cell b) {
        return a.stepsTo(b) + 0.5 * Math.min(Math.abs(a.x() - b.x()), Math.abs(a.y() - b.y()));
    }
}
