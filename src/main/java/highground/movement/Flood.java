package highground.movement;

import highground.geometry.Cell;
import highground.geometry.Facing;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.function.ToIntFunction;

/**
 * One search over a grid's steps. It lowers each entry of an array of costs to the cheapest way there, so a cell that
 * starts at a limit is entered only below it. Waiting cells lie in a ring of buckets, by cost, in place of a heap.
 */
final class Flood {
    private final StepGrid grid;
    private final boolean mayClimb;
    private final int[] costs;
    private final int first;
    private final int[] offsets = new int[8];

    /** A bucket is 2 to this power wide, which is no more than the cheapest step. */
    private final int shift;

    private final int[][] buckets;
    private final int[] sizes;
    private int waiting;

    /** A long squeeze may end beyond the ring. Each entry is a rank and a cell. */
    private final PriorityQueue<int[]> beyond = new PriorityQueue<>(Comparator.comparingInt(entry -> entry[0]));

    private final Map<Cell, Arrival> arrivals = new HashMap<>();

    /** What {@link #estimate} takes a straight step and a diagonal one for. */
    private final int leastStraight;

    private final int leastDiagonal;

    /** The cheapest squeeze into a cell, and the whole cost by it. */
    record Arrival(Cell from, Leg leg, int cost) {}

    /**
     * Prepares a search.
     *
     * @param costs with an entry for all eight neighbors of any cell in reach, even beyond the map's edge
     * @param first the index in the grid of {@code costs[0]}
     */
    Flood(StepGrid grid, boolean mayClimb, int[] costs, int first) {
        this.grid = grid;
        this.mayClimb = mayClimb;
        this.costs = costs;
        this.first = first;
        for (int way = 0; way < 8; way++) {
            offsets[way] = grid.offset(Facing.of(way));
        }
        shift = 31 - Integer.numberOfLeadingZeros(grid.straight);
        int ring = Integer.highestOneBit(((grid.dearestStep() + grid.diagonal) >> shift) + 1) * 2;
        buckets = new int[ring][16];
        sizes = new int[ring];
        // A squeeze goes straight at any angle, and so may beat the steps over open ground.
        double least = grid.offGrid ? 0.999 / Math.hypot(1, (double) grid.diagonal / grid.straight - 1) : 1;
        leastStraight = (int) (grid.straight * least);
        leastDiagonal = (int) (grid.diagonal * least);
    }

    Optional<Arrival> arrival(Cell cell) {
        return Optional.ofNullable(arrivals.get(cell));
    }

    /** Dijkstra's search. No step ends in the bucket that it starts from, so order within one cannot matter. */
    void spread(Cell origin) {
        enter(index(origin), 0, 0);
        for (int number = 0; waiting > 0; number++) {
            int slot = open(number);
            int[] bucket = buckets[slot];
            for (int i = 0, size = sizes[slot]; i < size; i++) {
                int cell = bucket[i];
                if (costs[cell] >> shift == number) {
                    spreadFrom(cell);
                    if ((grid.steps[cell + first] & StepGrid.MAY_SQUEEZE) != 0) {
                        squeezeFrom(cell, number, _ -> 0);
                    }
                }
            }
            empty(slot);
        }
    }

    private void spreadFrom(int cell) {
        int cost = costs[cell];
        for (int ways = promising(cell, cost); ways != 0; ways &= ways - 1) {
            int way = Integer.numberOfTrailingZeros(ways);
            int next = cell + offsets[way];
            int total = cost + grid.cost(cell + first, way, next + first);
            if (total < costs[next]) {
                enter(next, total, total);
            }
        }
    }

    /**
     * The open ways on which a plain step would lower a cost. Most lead back to settled cells, and which do cannot be
     * predicted, so this takes the sign bits of eight differences where a loop would branch.
     */
    private int promising(int cell, int cost) {
        int straight = cost + grid.straight;
        int diagonal = cost + grid.diagonal;
        int north = cell - grid.columns;
        int south = cell + grid.columns;
        int lower = ((straight - costs[north]) >>> 31)
                | ((diagonal - costs[north + 1]) >>> 31 << 1)
                | ((straight - costs[cell + 1]) >>> 31 << 2)
                | ((diagonal - costs[south + 1]) >>> 31 << 3)
                | ((straight - costs[south]) >>> 31 << 4)
                | ((diagonal - costs[south - 1]) >>> 31 << 5)
                | ((straight - costs[cell - 1]) >>> 31 << 6)
                | ((diagonal - costs[north - 1]) >>> 31 << 7);
        return lower & StepGrid.ways(grid.steps[cell + first], mayClimb);
    }

    /**
     * A*, in which a cell is searched again when its cost falls. The goal's bucket is finished, so that every cheapest
     * route is known and the straightest of them is the one that {@link #spread} would give.
     */
    void seek(Cell origin, Cell goal) {
        int start = estimate(origin.x() - goal.x(), origin.y() - goal.y());
        enter(index(origin), 0, start);
        for (int number = start >> shift; waiting > 0 && number <= costs[index(goal)] >> shift; number++) {
            int slot = open(number);
            for (int i = 0; i < sizes[slot]; i++) {
                seekFrom(buckets[slot][i], goal, number);
            }
            empty(slot);
        }
    }

    private void seekFrom(int cell, Cell goal, int number) {
        int cost = costs[cell];
        int across = (cell + first) % grid.columns - goal.x();
        int down = grid.places.row(cell + first) - goal.y();
        if ((cost + estimate(across, down)) >> shift != number) {
            return;
        }
        for (int ways = promising(cell, cost); ways != 0; ways &= ways - 1) {
            int way = Integer.numberOfTrailingZeros(ways);
            int next = cell + offsets[way];
            int total = cost + grid.cost(cell + first, way, next + first);
            if (total < costs[next]) {
                Facing facing = Facing.of(way);
                enter(next, total, total + estimate(across + facing.dx(), down + facing.dy()));
            }
        }
        if ((grid.steps[cell + first] & StepGrid.MAY_SQUEEZE) != 0) {
            squeezeFrom(cell, number, to -> estimate(to.x() - goal.x(), to.y() - goal.y()));
        }
    }

    private void squeezeFrom(int cell, int number, ToIntFunction<Cell> estimate) {
        Cell from = grid.places.cell(cell + first);
        for (Leg leg : grid.squeezes(from)) {
            int next = index(leg.to());
            int total = costs[cell] + leg.cost().ticks();
            if (next < 0 || next >= costs.length || total > costs[next] || (leg.climbs() && !mayClimb)) {
                continue;
            }
            // Among equals the first in reading order wins, so that every kind of search gives the same route.
            arrivals.merge(
                    leg.to(),
                    new Arrival(from, leg, total),
                    (old, now) -> now.cost < old.cost || (now.cost == old.cost && cell < index(old.from)) ? now : old);
            int rank = total + estimate.applyAsInt(leg.to());
            if (total < costs[next] && (rank >> shift) - number < sizes.length) {
                enter(next, total, rank);
            } else if (total < costs[next]) {
                costs[next] = total;
                beyond.add(new int[] {rank, next});
                waiting++;
            }
        }
    }

    /** Gives a bucket's place in the ring, with all that has been waiting beyond the ring for it. */
    private int open(int number) {
        while (!beyond.isEmpty() && beyond.element()[0] >> shift <= number) {
            int[] entry = beyond.remove();
            waiting--;
            enter(entry[1], costs[entry[1]], entry[0]);
        }
        return number & (sizes.length - 1);
    }

    /** The cost over open ground, which no route can beat. */
    private int estimate(int across, int down) {
        int diagonals = Math.min(Math.abs(across), Math.abs(down));
        return diagonals * leastDiagonal + (Math.abs(across) + Math.abs(down) - 2 * diagonals) * leastStraight;
    }

    private void enter(int cell, int cost, int rank) {
        costs[cell] = cost;
        int slot = (rank >> shift) & (sizes.length - 1);
        if (sizes[slot] == buckets[slot].length) {
            buckets[slot] = Arrays.copyOf(buckets[slot], sizes[slot] * 4);
        }
        buckets[slot][sizes[slot]++] = cell;
        waiting++;
    }

    private void empty(int slot) {
        waiting -= sizes[slot];
        sizes[slot] = 0;
    }

    private int index(Cell cell) {
        return grid.places.index(cell) - first;
    }
}
