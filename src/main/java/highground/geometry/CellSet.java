package highground.geometry;

import java.util.BitSet;
import java.util.Collection;
import java.util.List;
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
        int left = Integer.MAX_VALUE;
        int right = Integer.MIN_VALUE;
        for (int y = block.y(), bit = 0; y < block.bottom(); y++) {
            for (int x = block.x(); x < block.right(); x++, bit++) {
                if (test.holds(x, y)) {
                    bits.set(bit);
                    left = Math.min(left, x);
                    right = Math.max(right, x);
                }
            }
        }
        if (bits.isEmpty()) {
            return NONE;
        }
        Block tight = Block.spanning(
                new Cell(left, block.y() + bits.nextSetBit(0) / block.columns()),
                new Cell(right, block.y() + (bits.length() - 1) / block.columns()));
        CellSet loose = new CellSet(block, bits);
        return tight.equals(block) ? loose : where(tight, loose::contains);
    }

    public static CellSet of(Block block) {
        return where(block, (x, y) -> true);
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
        if (other.minus(this).isEmpty()) {
            return this;
        }
        return where(block.union(other.block), (x, y) -> contains(x, y) || other.contains(x, y));
    }

    public CellSet minus(CellSet other) {
        return where(block, (x, y) -> contains(x, y) && !other.contains(x, y));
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
}
