package highground.movement;

import highground.board.Board;
import highground.board.BoardRules;
import highground.board.Layout;
import highground.board.Terrain;
import highground.board.Tile;
import highground.geometry.Block;
import highground.geometry.Cell;
import highground.geometry.Facing;
import highground.geometry.Meters;
import java.util.Optional;

/**
 * The steps that a figure of one size may take, and their costs (B2 to B6, B13), in flat arrays. A cell stands for the
 * figure's top left corner, and a way for a {@link Facing}'s ordinal.
 */
public final class StepGrid {
    private static final int LEVEL = Meters.TICKS / 2;
    /** In {@link #steps}, the low byte holds the open ways; these bits hold more about the same ways. */
    static final int CLIMBS = 8;

    static final int INTO_ROUGH = 16;
    private static final int FITS = 1 << 24;
    private static final int ROUGH = 1 << 25;

    final int columns;
    final int rows;
    final int[] steps;
    final int straight;
    final int diagonal;
    /** A straight step and a diagonal one, then both into rough ground. */
    private final int[] prices;

    private final short[] levels;
    private final int size;
    private final BoardRules rules;
    private final WalledSteps walled;

    private StepGrid(Board board, BoardRules rules, int size, WalledSteps walled, int[] steps, short[] levels) {
        this.columns = board.columns();
        this.rows = board.rows();
        this.rules = rules;
        this.size = size;
        this.walled = walled;
        this.steps = steps;
        this.levels = levels;
        straight = board.cellWidth().ticks();
        diagonal = board.cellWidth().times(rules.diagonal()).ticks();
        prices = new int[] {straight, diagonal, straight * rules.rough(), diagonal * rules.rough()};
    }

    public static StepGrid of(Layout layout, BoardRules rules, int size) {
        Board board = layout.board();
        int cells = board.columns() * board.rows();
        StepGrid grid = new StepGrid(board, rules, size, WalledSteps.of(layout), new int[cells], new short[cells]);
        grid.derive(board, board.block());
        return grid;
    }

    /** For a layout of the same size whose tiles and barriers differ only within the block. */
    public StepGrid patched(Layout layout, Block changed) {
        StepGrid grid = new StepGrid(
                layout.board(), rules, size, walled.patched(layout, changed), steps.clone(), levels.clone());
        grid.derive(
                layout.board(), changed.grown(size + 3).within(layout.board().block()));
        return grid;
    }

    public int size() {
        return size;
    }

    /** Whether the whole figure has ground to stand on there, with no barrier running through it. */
    public boolean fits(Cell corner) {
        return fits(corner.x(), corner.y());
    }

    /** The cost of one step, or nothing when it is barred. */
    public Optional<Meters> cost(Cell from, Facing way, boolean mayClimb) {
        int cell = from.y() * columns + from.x();
        return (ways(steps[cell], mayClimb) >> way.ordinal() & 1) == 0
                ? Optional.empty()
                : Optional.of(new Meters(cost(cell, way.ordinal(), cell + offset(way))));
    }

    int offset(Facing way) {
        return way.dy() * columns + way.dx();
    }

    static int ways(int packed, boolean mayClimb) {
        return (mayClimb ? packed : packed & ~(packed >> CLIMBS)) & 0xff;
    }

    int cost(int from, int way, int to) {
        int packed = steps[from] >> way;
        int cost = prices[(way & 1) | (packed >> (INTO_ROUGH - 1) & 2)];
        return (packed >> CLIMBS & 1) == 0 ? cost : cost + (levels[to] - levels[from]) * LEVEL * rules.climbCost();
    }

    int dearestStep() {
        return diagonal * rules.rough() + rules.climb().ticks() * rules.climbCost();
    }

    private void derive(Board board, Block cells) {
        for (int y = cells.y(); y < cells.bottom(); y++) {
            for (int x = cells.x(); x < cells.right(); x++) {
                deriveFooting(board, x, y);
            }
        }
        for (int y = cells.y(); y < cells.bottom(); y++) {
            for (int x = cells.x(); x < cells.right(); x++) {
                for (int way = 0; way < 8; way++) {
                    steps[y * columns + x] |= deriveStep(x, y, way) << way;
                }
            }
        }
    }

    private void deriveFooting(Board board, int x, int y) {
        boolean fits = x + size <= columns && y + size <= rows;
        boolean rough = false;
        int level = Short.MIN_VALUE;
        for (int row = y; row < Math.min(rows, y + size); row++) {
            for (int column = x; column < Math.min(columns, x + size); column++) {
                Tile tile = board.tile(column, row);
                fits &= tile.terrain().passable()
                        && !(column > x && walled.barred(column, row, Facing.W.ordinal()))
                        && !(row > y && walled.barred(column, row, Facing.N.ordinal()));
                rough |= tile.terrain() == Terrain.ROUGH;
                level = Math.max(level, tile.level());
            }
        }
        steps[y * columns + x] = (fits ? FITS : 0) | (rough ? ROUGH : 0);
        levels[y * columns + x] = (short) level;
    }

    private int deriveStep(int x, int y, int way) {
        Facing facing = Facing.of(way);
        if ((way & 1) == 0 ? !clear(x, y, facing, rules.climb()) : !diagonalClear(x, y, facing)) {
            return 0;
        }
        int from = y * columns + x;
        int to = from + offset(facing);
        boolean climb = (levels[to] - levels[from]) * LEVEL > rules.step().ticks();
        return 1 | (climb ? 1 << CLIMBS : 0) | ((steps[to] & ROUGH) != 0 ? 1 << INTO_ROUGH : 0);
    }

    private boolean diagonalClear(int x, int y, Facing way) {
        Facing left = Facing.of(way.ordinal() - 1);
        Facing right = Facing.of(way.ordinal() + 1);
        Meters step = rules.step();
        return clear(x, y, way, step)
                && clear(x, y, left, step)
                && clear(x, y, right, step)
                && fits(x + left.dx(), y + left.dy())
                && clear(x + left.dx(), y + left.dy(), right, step)
                && clear(x + right.dx(), y + right.dy(), left, step);
    }

    /** The cell left behind is not judged, so that a figure which the GM put on a crate can step off it. */
    private boolean clear(int x, int y, Facing way, Meters highest) {
        int from = y * columns + x;
        if (x + size > columns
                || y + size > rows
                || !fits(x + way.dx(), y + way.dy())
                || Math.abs(levels[from + offset(way)] - levels[from]) * LEVEL
                        > Math.max(highest.ticks(), rules.step().ticks())) {
            return false;
        }
        for (int row = y; row < y + size; row++) {
            for (int column = x; column < x + size; column++) {
                if (walled.barred(column, row, way.ordinal())) {
                    return false;
                }
            }
        }
        return true;
    }

    private boolean fits(int x, int y) {
        return x >= 0 && y >= 0 && x < columns && y < rows && (steps[y * columns + x] & FITS) != 0;
    }
}
