package highground.geometry;

import java.util.ArrayList;
import java.util.List;

/** A rectangle of cells. {@link #right} and {@link #bottom} lie just outside it. */
public record Block(int x, int y, int columns, int rows) {
    public static final Block EMPTY = new Block(0, 0, 0, 0);

    public static Block square(Cell corner, int size) {
        return new Block(corner.x(), corner.y(), size, size);
    }

    /** The smallest block that holds both cells. */
    public static Block spanning(Cell a, Cell b) {
        return new Block(
                Math.min(a.x(), b.x()),
                Math.min(a.y(), b.y()),
                Math.abs(a.x() - b.x()) + 1,
                Math.abs(a.y() - b.y()) + 1);
    }

    public int right() {
        return x + columns;
    }

    public int bottom() {
        return y + rows;
    }

    public boolean isEmpty() {
        return columns <= 0 || rows <= 0;
    }

    public boolean contains(int cellX, int cellY) {
        return cellX >= x && cellY >= y && cellX < right() && cellY < bottom();
    }

    public boolean contains(Cell cell) {
        return contains(cell.x(), cell.y());
    }

    public boolean contains(Block other) {
        return other.x >= x && other.y >= y && other.right() <= right() && other.bottom() <= bottom();
    }

    public boolean overlaps(Block other) {
        return other.x < right() && other.y < bottom() && x < other.right() && y < other.bottom();
    }

    public Point center() {
        return new Point(x + columns / 2.0, y + rows / 2.0);
    }

    public Block grown(int margin) {
        return new Block(x - margin, y - margin, columns + 2 * margin, rows + 2 * margin);
    }

    public Block within(Block other) {
        int left = Math.max(x, other.x);
        int top = Math.max(y, other.y);
        Block shared =
                new Block(left, top, Math.min(right(), other.right()) - left, Math.min(bottom(), other.bottom()) - top);
        return shared.isEmpty() ? EMPTY : shared;
    }

    public Block union(Block other) {
        if (isEmpty() || other.isEmpty()) {
            return isEmpty() ? other : this;
        }
        int left = Math.min(x, other.x);
        int top = Math.min(y, other.y);
        return new Block(left, top, Math.max(right(), other.right()) - left, Math.max(bottom(), other.bottom()) - top);
    }

    /** The cell of this block that is nearest to the given one, on the same floor. */
    public Cell nearest(Cell cell) {
        return new Cell(Math.clamp(cell.x(), x, right() - 1), Math.clamp(cell.y(), y, bottom() - 1), cell.floor());
    }

    public List<Cell> cells() {
        List<Cell> cells = new ArrayList<>();
        for (int row = y; row < bottom(); row++) {
            for (int column = x; column < right(); column++) {
                cells.add(new Cell(column, row));
            }
        }
        return cells;
    }
}
