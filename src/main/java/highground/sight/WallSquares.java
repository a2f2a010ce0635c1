package highground.sight;

import highground.board.Board;
import highground.board.Wall;
import highground.geometry.Cell;
import highground.geometry.Point;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The walls that can cut a line of sight, filed by the squares that lie between four cell centers. A square is named by
 * the grid corner in its middle.
 */
final class WallSquares {
    /** Squares overlap by this much, so that the pieces of one wall leave no crack between their shadows. */
    static final double OVERLAP = 1e-6;

    private final Board board;
    private final List<@Nullable List<List<Wall>>> rows;

    /** The cells that have a wall off the grid in a square round their center. */
    private final BitSet offGrid = new BitSet();

    private final boolean anyTops;

    WallSquares(Board board) {
        anyTops = board.walls().stream().anyMatch(Wall::hasTop);
        this.board = board;
        rows = new ArrayList<>(Collections.nCopies(board.rows() + 1, null));
        for (Wall wall : board.walls()) {
            if (!wall.isSeenThrough() || !wall.isGridEdge()) {
                file(wall);
            }
        }
    }

    /** Whether the other board has the very same walls, so that this index serves it too. */
    @SuppressWarnings("ReferenceEquality")
    boolean serves(Board other) {
        return board.walls() == other.walls() && board.block().equals(other.block());
    }

    List<Wall> around(int x, int y) {
        List<List<Wall>> row = rows.get(y);
        return row == null ? List.of() : row.get(x);
    }

    boolean anyTops() {
        return anyTops;
    }

    boolean anyOffGrid() {
        return !offGrid.isEmpty();
    }

    /** Whether the cell's middle is not its center (B3). */
    boolean isShifted(int x, int y) {
        return offGrid.get(bit(x, y)) && !board.middle(new Cell(x, y)).equals(new Cell(x, y).center());
    }

    /** With a margin of one cell, since squares overhang the map. */
    private int bit(int x, int y) {
        return (y + 1) * (board.columns() + 2) + x + 1;
    }

    private void file(Wall wall) {
        boolean onGrid = wall.isGridEdge();
        Point from = wall.line().from();
        Point to = wall.line().to();
        double half = 0.5 + 2 * OVERLAP;
        int bottom = (int) Math.min(board.rows(), Math.floor(Math.max(from.y(), to.y()) + half));
        for (int y = (int) Math.max(0, Math.ceil(Math.min(from.y(), to.y()) - half)); y <= bottom; y++) {
            SegmentPart inRow = SegmentPart.WHOLE.between(from.y(), to.y(), y - half, y + half);
            double first = wall.line().at(inRow.from()).x();
            double last = wall.line().at(inRow.to()).x();
            int right = (int) Math.min(board.columns(), Math.floor(Math.max(first, last) + half));
            for (int x = (int) Math.max(0, Math.ceil(Math.min(first, last) - half)); x <= right; x++) {
                if (!wall.isSeenThrough()) {
                    add(wall, x, y);
                }
                if (!onGrid) {
                    offGrid.set(bit(x - 1, y - 1), bit(x + 1, y - 1));
                    offGrid.set(bit(x - 1, y), bit(x + 1, y));
                }
            }
        }
    }

    private void add(Wall wall, int x, int y) {
        List<List<Wall>> row = rows.get(y);
        if (row == null) {
            row = new ArrayList<>(Collections.nCopies(board.columns() + 1, List.of()));
            rows.set(y, row);
        }
        if (row.get(x).isEmpty()) {
            row.set(x, new ArrayList<>(2));
        }
        row.get(x).add(wall);
    }
}
