package highground.sight;

import highground.geometry.Block;
import highground.geometry.Cell;
import highground.geometry.CellSet;
import java.util.BitSet;

/** The cells that one or more sweeps have seen. */
final class SeenCells {
    private final Block window;
    private final CellSet known;
    private final BitSet bits;
    private int left = Integer.MAX_VALUE;
    private int right = Integer.MIN_VALUE;

    /** Cells that are known already are not looked at again. */
    SeenCells(Block window, CellSet known) {
        this.window = window;
        this.known = known;
        bits = new BitSet(window.columns() * window.rows());
    }

    boolean wants(int x, int y) {
        return !bits.get(bit(x, y)) && !known.contains(x, y);
    }

    void add(int x, int y) {
        bits.set(bit(x, y));
        left = Math.min(left, x);
        right = Math.max(right, x);
    }

    CellSet cells() {
        if (bits.isEmpty()) {
            return CellSet.NONE;
        }
        Block tight = Block.spanning(
                new Cell(left, window.y() + bits.nextSetBit(0) / window.columns()),
                new Cell(right, window.y() + (bits.length() - 1) / window.columns()));
        return CellSet.where(tight, (x, y) -> bits.get(bit(x, y)));
    }

    private int bit(int x, int y) {
        return (y - window.y()) * window.columns() + x - window.x();
    }
}
