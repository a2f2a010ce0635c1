package highground.board;

import highground.geometry.Block;
import highground.geometry.Cell;
import highground.geometry.CellSet;
import highground.geometry.Point;
import highground.geometry.Segment;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the walls near a place without looking at all of them. */
final class WallIndex {
    private static final int SPAN = 4;

    private final List<Wall> walls;
    private final Block buckets;
    private final int[][] members;
    private final int[] counts;
    private final Block map;
    private volatile @Nullable CellCenters middles;

    WallIndex(List<Wall> walls, int columns, int rows) {
        this.walls = walls;
        map = new Block(0, 0, columns, rows);
        buckets = new Block(0, 0, columns / SPAN + 1, rows / SPAN + 1);
        members = new int[buckets.columns() * buckets.rows()][];
        Arrays.fill(members, new int[0]);
        counts = new int[members.length];
        for (int number = 0; number < walls.size(); number++) {
            file(number, walls.get(number).line());
        }
    }

    CellCenters cellCenters() {
        CellCenters known = middles;
        if (known == null) {
            known = new CellCenters(walls, this, map);
            middles = known;
        }
        return known;
    }

    private void file(int number, Segment line) {
        Block span = bucketsOf(line.block().grown(1));
        for (int y = span.y(); y < span.bottom(); y++) {
            Block row = inRow(line, y, span);
            for (int x = row.x(); x < row.right(); x++) {
                if (passes(line, x, y)) {
                    int bucket = y * buckets.columns() + x;
                    if (counts[bucket] == members[bucket].length) {
                        members[bucket] = Arrays.copyOf(members[bucket], counts[bucket] * 2 + 4);
                    }
                    members[bucket][counts[bucket]++] = number;
                }
            }
        }
    }

    /** The buckets that are worth asking in one row, so that a long slanted wall costs its length and not its area. */
    private static Block inRow(Segment line, int y, Block span) {
        double rise = line.to().y() - line.from().y();
        if (Math.abs(rise) < SPAN) {
            return span;
        }
        double one = line.at(Math.clamp(((y - 1) * SPAN - line.from().y()) / rise, 0, 1))
                .x();
        double other = line.at(Math.clamp(((y + 2) * SPAN - line.from().y()) / rise, 0, 1))
                .x();
        return Block.spanning(new Cell((int) Math.floor(one / SPAN), y), new Cell((int) Math.floor(other / SPAN), y))
                .grown(1)
                .within(span);
    }

    private static boolean passes(Segment line, int x, int y) {
        // A little over half a bucket's diagonal.
        return line.passesWithin(new Point((x + 0.5) * SPAN, (y + 0.5) * SPAN), SPAN * 0.71);
    }

    private Block bucketsOf(Block cells) {
        return Block.spanning(
                        new Cell(Math.floorDiv(cells.x(), SPAN), Math.floorDiv(cells.y(), SPAN)),
                        new Cell(Math.floorDiv(cells.right(), SPAN), Math.floorDiv(cells.bottom(), SPAN)))
                .within(buckets);
    }

    List<Wall> near(Block cells) {
        return gather(bucketsOf(cells), (x, y) -> true);
    }

    List<Wall> near(Segment line) {
        return gather(bucketsOf(line.block()), (x, y) -> passes(line, x, y));
    }

    private List<Wall> gather(Block span, CellSet.Test wanted) {
        int[] found = new int[16];
        int size = 0;
        for (int y = span.y(); y < span.bottom(); y++) {
            for (int x = span.x(); x < span.right(); x++) {
                int bucket = y * buckets.columns() + x;
                if (counts[bucket] > 0 && wanted.holds(x, y)) {
                    if (size + counts[bucket] > found.length) {
                        found = Arrays.copyOf(found, 2 * (size + counts[bucket]));
                    }
                    System.arraycopy(members[bucket], 0, found, size, counts[bucket]);
                    size += counts[bucket];
                }
            }
        }
        Arrays.sort(found, 0, size);
        List<Wall> near = new ArrayList<>(size);
        for (int i = 0; i < size; i++) {
            if (i == 0 || found[i] != found[i - 1]) {
                near.add(walls.get(found[i]));
            }
        }
        return near;
    }
}
