package highground.geometry;

import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** An immutable set of cells: a bit for each cell of the smallest block that holds them. */
public final class CellSet {
    public static final CellSet NONE = new CellSet(Block.EMPTY, new BitSet());

    private final Block block;
    private final BitSet bits;

    /** A question asked of many cells, which spares making a {@link Cell} for each. */
    @FunctionalInterface
    public interface Test {
        boolean holds(int x, int y);
    }

    private CellSet(Block block, BitSet bits) {
        this.block = block;
        this.bits = bits;
    }

    /** The cells of the block that pass the test. */
    public static CellSet where(Block block, Test test) {
        BitSet bits = new BitSet(block.columns() * block.rows());
        for (int y = block.y(), bit = 0; y < block.bottom(); y++) {
            for (int x = block.x(); x < block.right(); x++, bit++) {
                if (test.holds(x, y)) {
                    bits.set(bit);
                }
            }
        }
        return of(block, bits);
    }

    /** Those of its cells that pass the test. */
    public CellSet where(Test test) {
        BitSet kept = new BitSet(bits.length());
        for (int bit = bits.nextSetBit(0); bit >= 0; bit = bits.nextSetBit(bit + 1)) {
            kept.set(bit, test.holds(block.x() + bit % block.columns(), block.y() + bit / block.columns()));
        }
        return of(block, kept);
    }

    /** The cells of the runs that the source gives, all of which lie in the block. */
    public static CellSet ofRuns(Block block, Consumer<Polygon.Run> source) {
        BitSet bits = new BitSet(block.columns() * block.rows());
        source.accept((y, from, to) -> {
            int row = (y - block.y()) * block.columns() - block.x();
            bits.set(row + from, row + to);
        });
        return of(block, bits);
    }

    public static CellSet union(List<CellSet> sets) {
        return ofRuns(
                sets.stream().map(CellSet::block).reduce(Block.EMPTY, Block::union),
                run -> sets.forEach(set -> set.forEachRun(run)));
    }

    /** Row by row from the top left. */
    public void forEachRun(Polygon.Run run) {
        int columns = block.columns();
        for (int start = bits.nextSetBit(0); start >= 0; ) {
            int row = start / columns;
            int end = Math.min(bits.nextClearBit(start), (row + 1) * columns);
            run.take(block.y() + row, block.x() + start - row * columns, block.x() + end - row * columns);
            start = bits.nextSetBit(end);
        }
    }

    /** The cells that only one of the two has. */
    public CellSet unlike(CellSet other) {
        return equals(other) ? NONE : minus(other).plus(other.minus(this));
    }

    public CellSet within(Block cells) {
        Block shared = block.within(cells);
        return of(shared, laidOn(shared));
    }

    /** Takes a bit for each cell of the block, row by row. The caller does not change them afterwards. */
    public static CellSet of(Block block, BitSet bits) {
        if (bits.isEmpty()) {
            return NONE;
        }
        int columns = block.columns();
        int top = bits.nextSetBit(0) / columns;
        int bottom = (bits.length() - 1) / columns;
        int left = columns;
        int right = 0;
        for (int row = top; row <= bottom; row++) {
            int start = row * columns;
            left = Math.min(left, bits.nextSetBit(start) - start);
            right = Math.max(right, bits.previousSetBit(start + columns - 1) - start);
        }
        Block tight = new Block(block.x() + left, block.y() + top, right - left + 1, bottom - top + 1);
        return new CellSet(tight, tight.equals(block) ? bits : new CellSet(block, bits).laidOn(tight));
    }

    /** The bits of those of its cells that lie in another block, copied run by run. */
    private BitSet laidOn(Block other) {
        if (other.equals(block)) {
            return (BitSet) bits.clone();
        }
        BitSet laid = new BitSet(other.columns() * other.rows());
        Block shared = block.within(other);
        for (int y = shared.y(), start = -1; y < shared.bottom(); y++) {
            int from = (y - block.y()) * block.columns() + shared.x() - block.x();
            int shift = (y - other.y()) * other.columns() + shared.x() - other.x() - from;
            int rowEnd = from + shared.columns();
            start = start < from ? bits.nextSetBit(from) : start;
            while (start >= 0 && start < rowEnd) {
                int end = Math.min(rowEnd, bits.nextClearBit(start));
                laid.set(start + shift, end + shift);
                start = bits.nextSetBit(end);
            }
        }
        return laid;
    }

    public static CellSet of(Block block) {
        BitSet bits = new BitSet();
        bits.set(0, block.columns() * block.rows());
        return of(block, bits);
    }

    public static CellSet of(Collection<Cell> cells) {
        Block block = cells.stream().map(cell -> Block.square(cell, 1)).reduce(Block.EMPTY, Block::union);
        BitSet bits = new BitSet();
        cells.forEach(cell -> bits.set((cell.y() - block.y()) * block.columns() + cell.x() - block.x()));
        return new CellSet(block, bits);
    }

    public Block block() {
        return block;
    }

    public boolean isEmpty() {
        return bits.isEmpty();
    }

    public boolean contains(int x, int y) {
        return block.contains(x, y) && bits.get((y - block.y()) * block.columns() + x - block.x());
    }

    public boolean contains(Cell cell) {
        return contains(cell.x(), cell.y());
    }

    /** This very set when the other adds nothing, so that a change can be told by identity. */
    public CellSet plus(CellSet other) {
        if (other.isEmpty() || other.minus(this).isEmpty()) {
            return this;
        }
        if (isEmpty()) {
            return other;
        }
        Block both = block.union(other.block);
        BitSet sum = laidOn(both);
        sum.or(other.laidOn(both));
        return new CellSet(both, sum);
    }

    public boolean meets(Block cells) {
        return !laidOn(block.within(cells)).isEmpty();
    }

    public CellSet minus(CellSet other) {
        BitSet rest = laidOn(block);
        rest.andNot(other.laidOn(block));
        return of(block, rest);
    }

    /** Row by row from the top left. */
    public List<Cell> cells() {
        return bits.stream()
                .mapToObj(bit -> new Cell(block.x() + bit % block.columns(), block.y() + bit / block.columns()))
                .toList();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof CellSet set && block.equals(set.block) && bits.equals(set.bits);
    }

    @Override
    public int hashCode() {
        return 31 * block.hashCode() + bits.hashCode();
    }

    @Override
    public String toString() {
        return cells().toString();
    }

    /** The cells that both have. */
    public CellSet within(CellSet other) {
        Block shared = block.within(other.block);
        BitSet both = laidOn(shared);
        both.and(other.laidOn(shared));
        return of(shared, both);
    }

    /** With the eight neighbors of each cell. */
    public CellSet grown() {
        Block wider = isEmpty() ? block : block.grown(1);
        BitSet own = laidOn(wider);
        BitSet all = new BitSet();
        int columns = wider.columns();
        for (int start = own.nextSetBit(0); start >= 0; ) {
            int end = own.nextClearBit(start);
            for (int row = -columns; row <= columns; row += columns) {
                all.set(start + row - 1, end + row + 1);
            }
            start = own.nextSetBit(end);
        }
        return of(wider, all);
    }
}
