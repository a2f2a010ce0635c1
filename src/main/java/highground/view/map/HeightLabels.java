package highground.view.map;

import highground.board.Board;
import highground.board.Prop;
import highground.board.Tile;
import highground.geometry.Cell;
import highground.geometry.CellSet;
import highground.geometry.Meters;
import highground.geometry.Unit;
import highground.view.Viewer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Where a map has "+2 m" written on each stretch of raised or sunken ground. It works them out anew only when it must. */
public final class HeightLabels {
    private static final int SMALLEST_STRETCH = 3;
    private static final int REPEAT = 24;

    private List<Spot> spots = List.of();
    private @Nullable Board board;
    private Optional<CellSet> explored = Optional.empty();

    /** Where a label goes, and how many cells it speaks for. */
    public record Spot(Cell cell, int ground, int area, Unit unit) {
        public String words() {
            return (ground > 0 ? "+" : "−") + unit.show(Meters.of(Math.abs(ground) / 2.0));
        }
    }

    /** The largest come first. */
    public List<Spot> of(MapView view) {
        Board before = board;
        Board next = view.layout().board();
        board = next;
        Optional<CellSet> knew = explored;
        explored = view.fog().filter(_ -> view.viewer() == Viewer.PLAYERS).map(FogView::explored);
        if (before == null
                || spots.stream().anyMatch(spot -> spot.unit != view.unit())
                || !explored.equals(knew)
                || reshaped(before, next)) {
            spots = spots(next, explored.orElseGet(() -> CellSet.of(next.block())), view.unit());
        }
        return spots;
    }

    private static boolean reshaped(Board before, Board next) {
        return !before.block().equals(next.block())
                || !CellSet.where(
                                next.tilesUnlike(before),
                                (x, y) -> before.tile(x, y).ground()
                                                != next.tile(x, y).ground()
                                        || isBare(before.tile(x, y)) != isBare(next.tile(x, y)))
                        .isEmpty();
    }

    private static boolean isBare(Tile tile) {
        return tile.prop() == Prop.NONE && tile.terrain().passable();
    }
    /** None lies in the fog. */
    private static List<Spot> spots(Board board, CellSet shown, Unit unit) {
        int columns = board.columns();
        boolean[] seen = new boolean[columns * board.rows()];
        for (int i = 0; i < seen.length; i++) {
            seen[i] = !shown.contains(i % columns, i / columns);
        }
        int[] queue = new int[seen.length];
        List<Spot> spots = new ArrayList<>();
        for (int start = 0; start < seen.length; start++) {
            Tile tile = board.tile(start % columns, start / columns);
            if (seen[start] || tile.ground() == 0 || !isBare(tile)) {
                continue;
            }
            int area = flood(board, start, seen, queue);
            if (area >= SMALLEST_STRETCH) {
                Cell first = new Cell(start % columns, start / columns);
                spots.add(new Spot(first, tile.ground(), area, unit));
                for (int i = 0; i < area; i++) {
                    Cell cell = new Cell(queue[i] % columns, queue[i] / columns);
                    if (cell.x() % REPEAT == REPEAT / 2
                            && cell.y() % REPEAT == REPEAT / 2
                            && cell.stepsTo(first) > REPEAT / 2) {
                        spots.add(new Spot(cell, tile.ground(), area, unit));
                    }
                }
            }
        }
        spots.sort(Comparator.comparingInt(Spot::area).reversed());
        return spots;
    }

    private static int flood(Board board, int start, boolean[] seen, int[] queue) {
        int columns = board.columns();
        int ground = board.tile(start % columns, start / columns).ground();
        int size = 0;
        queue[size++] = start;
        seen[start] = true;
        for (int i = 0; i < size; i++) {
            int x = queue[i] % columns;
            int y = queue[i] / columns;
            for (int row = Math.max(0, y - 1); row <= Math.min(board.rows() - 1, y + 1); row++) {
                for (int column = Math.max(0, x - 1); column <= Math.min(columns - 1, x + 1); column++) {
                    int next = row * columns + column;
                    if (!seen[next] && board.tile(column, row).ground() == ground && isBare(board.tile(column, row))) {
                        seen[next] = true;
                        queue[size++] = next;
                    }
                }
            }
        }
        return size;
    }
}
