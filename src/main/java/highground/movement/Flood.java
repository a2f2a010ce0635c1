package highground.movement;

import highground.geometry.Cell;
import highground.geometry.Facing;
import java.util.Arrays;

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
    }

    /** Dijkstra's search. No step ends in the bucket that it starts from, so order within one cannot matter. */
    void spread(Cell origin) {
        enter(index(origin), 0, 0);
        for (int number = 0; waiting > 0; number++) {
            int slot = number & (sizes.length - 1);
            int[] bucket = buckets[slot];
            for (int i = 0, size = sizes[slot]; i < size; i++) {
                int cell = bucket[i];
                if (costs[cell] >> shift == number) {
                    spreadFrom(cell);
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
            int slot = number & (sizes.length - 1);
            for (int i = 0; i < sizes[slot]; i++) {
                seekFrom(buckets[slot][i], goal, number);
            }
            empty(slot);
        }
    }

    private void seekFrom(int cell, Cell goal, int number) {
        int cost = costs[cell];
        int across = (cell + first) % grid.columns - goal.x();
        int down = (cell + first) / grid.columns - goal.y();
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
    }

    /** The cost over open ground, which no route can beat. */
    private int estimate(int across, int down) {
        int diagonals = Math.min(Math.abs(across), Math.abs(down));
        return diagonals * grid.diagonal + (Math.abs(across) + Math.abs(down) - 2 * diagonals) * grid.straight;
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
        return cell.y() * grid.columns + cell.x() - first;
    }
}
