package highground.view.map;

import highground.board.Board;
import highground.board.Prop;
import highground.geometry.Block;
import highground.geometry.Cell;
import highground.geometry.CellSet;
import highground.geometry.Facing;
import highground.geometry.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where one gait's line runs.
 *
 * @param slower the outline within it, which keeps any edge that the two share
 */
public record ReachOutline(
        ReachView.Band band,
        CellSet passed,
        MapView map,
        CellSet occupied,
        @Nullable ReachOutline slower) {
    public static List<ReachOutline> of(ReachView reach, MapView map) {
        CellSet occupied = CellSet.of(map.tokens().stream()
                .flatMap(token -> token.cells().cells().stream())
                .toList());
        List<ReachOutline> outlines = new ArrayList<>();
        for (ReachView.Band band : reach.bands()) {
            outlines.add(new ReachOutline(
                    band, reach.passed(), map, occupied, outlines.isEmpty() ? null : outlines.getLast()));
        }
        return outlines;
    }

    private Board board() {
        return map.layout().board();
    }

    public boolean holds(int x, int y) {
        return band.cells().contains(x, y) || passed.contains(x, y);
    }

    public boolean shows(int x, int y, Facing side) {
        Cell outside = new Cell(x + side.dx(), y + side.dy());
        return (slower == null || !slower.holds(x, y)) && board().contains(outside) && !needsNoLine(outside);
    }

    /** A crate or a figure is plainly in the way, and where the mist begins, nobody knows how far the gait would go. */
    public boolean needsNoLine(Cell outside) {
        return isIsland(outside) || map.isMisty(outside);
    }

    /** One that lies on the gait's limit keeps its line, or the outline would fall to pieces among trees. */
    private boolean isIsland(Cell cell) {
        return isPlainlyTaken(cell)
                && Stream.of(Facing.values())
                        .map(cell::step)
                        .allMatch(next -> !board().contains(next) || holds(next.x(), next.y()) || isPlainlyTaken(next));
    }

    private boolean isPlainlyTaken(Cell cell) {
        return occupied.contains(cell)
                || (board().tile(cell).prop() != Prop.NONE
                        && !board().tile(cell).terrain().passable());
    }

    /** A point of the line, as high on the screen as may be, and by choice where the gait runs out on open ground. */
    public Optional<Point> labelSpot(Block visible, Predicate<Point> free) {
        Block cells = band.cells().block().within(visible);
        Optional<Point> fallback = Optional.empty();
        for (int y = cells.y(); y < cells.bottom(); y++) {
            for (int x = cells.x(); x < cells.right(); x++) {
                for (Facing side : List.of(Facing.N, Facing.E, Facing.S, Facing.W)) {
                    if (holds(x, y) && !holds(x + side.dx(), y + side.dy()) && shows(x, y, side)) {
                        Point spot = new Point(x + 0.5 + side.dx() / 2.0, y + 0.5 + side.dy() / 2.0);
                        if (free.test(spot)) {
                            if (isOpenBeyond(new Cell(x, y), side)) {
                                return Optional.of(spot);
                            }
                            fallback = fallback.or(() -> Optional.of(spot));
                        }
                    }
                }
            }
        }
        return fallback;
    }

    private boolean isOpenBeyond(Cell cell, Facing side) {
        Cell next = cell.step(side);
        return board().contains(next)
                && board().tile(next).terrain().passable()
                && board().tile(next).ground() == board().tile(cell).ground();
    }
}
