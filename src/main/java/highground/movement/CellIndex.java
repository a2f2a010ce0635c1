package highground.movement;

import highground.geometry.Cell;
import org.jspecify.annotations.Nullable;

/** Numbers the cells of a grid: row by row, and floor after floor. */
final class CellIndex {
    final int columns;
    final int rows;
    final int sheets;

    /** Aloft there is one sheet, and each of its cells goes by the floor that lies beneath it. */
    private final byte @Nullable [] beneath;

    CellIndex(int columns, int rows, int sheets, byte @Nullable [] beneath) {
        this.columns = columns;
        this.rows = rows;
        this.sheets = sheets;
        this.beneath = beneath;
    }

    boolean has(Cell cell) {
        return cell.x() >= 0
                && cell.y() >= 0
                && cell.x() < columns
                && cell.y() < rows
                && (beneath != null || (cell.floor() >= 0 && cell.floor() < sheets));
    }

    int index(Cell cell) {
        return ((beneath == null ? cell.floor() * rows : 0) + cell.y()) * columns + cell.x();
    }

    int row(int index) {
        int row = index / columns;
        return row < rows ? row : row % rows;
    }

    Cell cell(int index) {
        return new Cell(index % columns, row(index), beneath == null ? index / columns / rows : beneath[index]);
    }

    Cell named(Cell cell) {
        return beneath != null && has(cell) ? cell.on(beneath[index(cell)]) : cell;
    }
}
