package highground.movement;

import highground.board.Board;
import highground.board.Layout;
import highground.board.Wall;
import highground.geometry.Block;
import highground.geometry.Cell;
import highground.geometry.Facing;
import highground.geometry.Point;
import highground.geometry.Segment;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/** For each cell, which of the eight steps out of it touch a barrier or pass through a crack (B3). */
final class WalledSteps {
    private static final Facing[] ONWARD = {Facing.E, Facing.SE, Facing.S, Facing.SW};

    /** The low byte of an entry holds the steps that touch a wall; these bits hold those through a crack. */
    private static final int CRACKED = 8;

    private static final int OFF_GRID = 1 << 16;

    private final Block map;
    private final int size;
    private final NarrowGaps narrowGaps;
    private final int[] marks;

    private WalledSteps(Block map, int size, NarrowGaps narrowGaps, int[] marks) {
        this.map = map;
        this.size = size;
        this.narrowGaps = narrowGaps;
        this.marks = marks;
    }

    static WalledSteps of(Layout layout, int size) {
        Block map = layout.board().block();
        WalledSteps steps =
                new WalledSteps(map, size, NarrowGaps.of(layout, size), new int[map.columns() * map.rows()]);
        steps.mark(layout, layout.board().walls(), map);
        return steps;
    }

    /** For a layout whose barriers differ only within the block. */
    WalledSteps patched(Layout layout, Block changed) {
        WalledSteps steps = new WalledSteps(map, size, narrowGaps.patched(layout, changed), marks.clone());
        Block around = affectedBy(changed);
        for (int y = around.y(); y < around.bottom(); y++) {
            Arrays.fill(steps.marks, y * map.columns() + around.x(), y * map.columns() + around.right(), 0);
        }
        steps.mark(layout, layout.board().wallsNear(around.grown(3)), around.grown(size + 1));
        return steps;
    }

    /** A wall changes the middles of cells some way off, and the cracks of a large figure. */
    Block affectedBy(Block changed) {
        return changed.grown(Math.max(Board.ROOM, 2 * size) + 2).within(map);
    }

    NarrowGaps narrowGaps() {
        return narrowGaps;
    }

    /** Whether the line between two cells touches a barrier. */
    boolean barred(int x, int y, int way) {
        return (marks[y * map.columns() + x] >> way & 1) != 0;
    }

    /** Whether the figure with its top left corner here would pass through a crack. */
    boolean cracked(int x, int y, int way) {
        return (marks[y * map.columns() + x] >> (CRACKED + way) & 1) != 0;
    }

    /** Whether a wall off the grid runs through the cell, or just past it. */
    boolean nearOffGrid(int x, int y) {
        return (marks[y * map.columns() + x] & OFF_GRID) != 0;
    }

    private void mark(Layout layout, List<Wall> walls, Block cracked) {
        Board board = layout.board();
        for (Wall wall : walls) {
            if (layout.stopsMovement(wall)) {
                alongside(wall.line(), from -> {
                    mark(wall.line(), from, board::middle, 0);
                    if (!wall.isGridEdge() && wall.line().passesWithin(from.center(), 0.75)) {
                        markOffGrid(from);
                    }
                });
            }
        }
        double back = -(size - 1) / 2.0;
        for (Segment crack : narrowGaps.near(cracked)) {
            Segment line = crack.plus(back, back);
            alongside(line, from -> mark(line, from, size == 1 ? board::middle : Cell::center, CRACKED));
        }
    }

    /** Visits every cell from which a step onward could touch the line. */
    private void alongside(Segment line, Consumer<Cell> visit) {
        Block span = line.block().grown(1).within(map);
        double rise = line.to().y() - line.from().y();
        for (int y = span.y(); y < span.bottom(); y++) {
            // The steps from this row lie between y + 0.5 and y + 1.5, so only that stretch of the wall matters.
            Block stretch = Math.abs(rise) < 1
                    ? span
                    : new Segment(
                                    line.at(Math.clamp((y - 1 - line.from().y()) / rise, 0, 1)),
                                    line.at(Math.clamp((y + 2 - line.from().y()) / rise, 0, 1)))
                            .block()
                            .grown(1)
                            .within(map);
            for (int x = stretch.x(); x < stretch.right(); x++) {
                visit.accept(new Cell(x, y));
            }
        }
    }

    private void markOffGrid(Cell cell) {
        marks[cell.y() * map.columns() + cell.x()] |= OFF_GRID;
    }

    private void mark(Segment line, Cell from, Function<Cell, Point> middle, int shift) {
        Point start = middle.apply(from);
        for (Facing way : ONWARD) {
            Cell to = from.step(way);
            int here = from.y() * map.columns() + from.x();
            if (map.contains(to) && line.touches(new Segment(start, middle.apply(to)))) {
                marks[here] |= 1 << (shift + way.ordinal());
                marks[to.y() * map.columns() + to.x()] |=
                        1 << (shift + way.opposite().ordinal());
            }
        }
    }
}
