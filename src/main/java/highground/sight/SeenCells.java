package highground.sight;

import highground.geometry.Block;
import highground.geometry.CellSet;
import java.util.BitSet;

/** The cells that one or more sweeps have seen. */
final class SeenCells {
    private final Block window;
    private final CellSet known;
    private final BitSet bits;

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
    }

    CellSet cells() {
        return CellSet.of(window, bits);
    }

    private int bit(int x, int y) {
        return (y - window.y()) * window.columns() + x - window.x();
    }
}
