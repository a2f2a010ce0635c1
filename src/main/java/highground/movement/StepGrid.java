package highground.movement;

import highground.board.Board;
import highground.board.BoardRules;
import highground.board.Layout;
import highground.board.Tile;
import highground.board.Wall;
import highground.geometry.Block;
import highground.geometry.Cell;
import highground.geometry.Facing;
import highground.geometry.Meters;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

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

    /** The ground alone would let the figure stand here, whatever the walls. */
    private static final int PASSABLE = 1 << 27;

    /** Set where there may be more ways out than the eight steps. */
    static final int MAY_SQUEEZE = 1 << 26;

    final int columns;
    final int rows;
    final int[] steps;
    final int straight;
    final int diagonal;
    /** A straight step and a diagonal one, then both into rough ground. */
    private final int[] prices;

    final short[] levels;
    private final int size;
    private final BoardRules rules;
    private final WalledSteps walled;
    private final Squeezes squeezes;
    private final Function<Cell, List<Leg>> extras;
    final CellIndex places;

    /** Whether any cell may have a squeeze, or another way that goes straight at any angle. */
    final boolean offGrid;

    private StepGrid(Layout layout, BoardRules rules, int size, WalledSteps walled, int[] steps, short[] levels) {
        Board board = layout.board();
        this.columns = board.columns();
        this.rows = board.rows();
        this.rules = rules;
        this.size = size;
        this.walled = walled;
        this.steps = steps;
        this.levels = levels;
        straight = board.cellWidth().ticks();
        diagonal = board.cellWidth().times(rules.diagonal()).ticks();
        int crawling = rules.stride().crawls() ? straight : 0;
        int rougher = rules.rough() - 1;
        prices = new int[] {
            straight + crawling,
            diagonal + crawling,
            straight + crawling + rougher * straight,
            diagonal + crawling + rougher * (rules.alternating() ? straight : diagonal)
        };
        offGrid = !board.walls().stream().allMatch(Wall::isGridEdge);
        squeezes = new Squeezes(layout, rules, this, walled.narrowGaps());
        extras = squeezes::from;
        places = new CellIndex(columns, rows, 1, null);
    }

    /** One that is put together from others of its kind. It is never patched, but put together anew. */
    StepGrid(StepGrid like, CellIndex places, int[] steps, short[] levels, Function<Cell, List<Leg>> extras) {
        this.places = places;
        this.steps = steps;
        this.levels = levels;
        this.extras = extras;
        columns = like.columns;
        rows = like.rows;
        rules = like.rules;
        size = like.size;
        walled = like.walled;
        squeezes = like.squeezes;
        straight = like.straight;
        diagonal = like.diagonal;
        prices = like.prices;
        offGrid = true;
    }

    public static StepGrid of(Layout layout, BoardRules rules, int size) {
        Board board = layout.board();
        int cells = board.columns() * board.rows();
        StepGrid grid =
                new StepGrid(layout, rules, size, WalledSteps.of(layout, size), new int[cells], new short[cells]);
        grid.derive(board, board.block());
        return grid;
    }

    /** For a layout of the same size whose tiles and barriers differ only within the block. */
    public StepGrid patched(Layout layout, Block changed) {
        StepGrid grid =
                new StepGrid(layout, rules, size, walled.patched(layout, changed), steps.clone(), levels.clone());
        Block affected =
                walled.affectedBy(changed).grown(size + 2).within(layout.board().block());
        grid.derive(layout.board(), affected);
        grid.squeezes.inherit(squeezes, affected);
        return grid;
    }

    /** A copy in which every step onto one of these corners is into rough ground (F5). */
    public StepGrid withRough(List<Cell> corners) {
        StepGrid copy = new StepGrid(this, places, steps.clone(), levels, extras);
        for (Cell corner : corners) {
            for (Facing way : Facing.values()) {
                Cell from = corner.step(way.opposite());
                if (places.has(from)) {
                    copy.steps[places.index(from)] |= 1 << (INTO_ROUGH + way.ordinal());
                }
            }
        }
        return copy;
    }

    public int size() {
        return size;
    }

    /** Whether the whole figure has ground to stand on there, with no barrier running through it. */
    public boolean fits(Cell corner) {
        return has(corner, FITS);
    }

    /** The cell as this grid calls it. Only a flier's differs: it goes by the floor beneath. */
    public Cell named(Cell cell) {
        return places.named(cell);
    }

    /** The cost of one step, or nothing when it is barred. */
    public Optional<Meters> cost(Cell from, Facing way, boolean mayClimb) {
        int cell = places.index(from);
        return (ways(steps[cell], mayClimb) >> way.ordinal() & 1) == 0
                ? Optional.empty()
                : Optional.of(new Meters(cost(cell, way.ordinal(), cell + offset(way))));
    }

    /** The ways out of a cell that are no plain steps: squeezes (B3), and those to other floors (B16). */
    public List<Leg> squeezes(Cell from) {
        return mayHaveSqueezes(from) ? extras.apply(from) : List.of();
    }

    boolean mayHaveSqueezes(Cell from) {
        return has(from, MAY_SQUEEZE);
    }

    private boolean has(Cell cell, int bit) {
        return places.has(cell) && (steps[places.index(cell)] & bit) != 0;
    }

    /** Whether walls, and not just the ground, keep two neighbors from being one step apart. */
    boolean wallsPart(Cell from, Cell to) {
        Facing way = Facing.toward(from.center(), to.center());
        if (cost(from, way, true).isPresent()) {
            return false;
        }
        Facing left = Facing.of(way.ordinal() - 1);
        Facing right = Facing.of(way.ordinal() + 1);
        return isWalled(from, way)
                || ((way.ordinal() & 1) == 1
                        && (isWalled(from, left)
                                || isWalled(from, right)
                                || isWalled(to, left.opposite())
                                || isWalled(to, right.opposite())));
    }

    Meters height(Cell corner) {
        return new Meters(
                levels[Math.clamp(corner.y(), 0, rows - 1) * columns + Math.clamp(corner.x(), 0, columns - 1)] * LEVEL);
    }

    boolean isRough(Cell corner) {
        return has(corner, ROUGH);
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
        return (packed >> CLIMBS & 1) == 0
                ? cost
                : cost + Math.abs(levels[to] - levels[from]) * LEVEL * rules.climbCost();
    }

    int dearestStep() {
        return prices[3] + rules.climb().ticks() * rules.climbCost();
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
        boolean passable = x + size <= columns && y + size <= rows;
        boolean whole = true;
        boolean rough = false;
        int level = Short.MIN_VALUE;
        for (int row = y; row < Math.min(rows, y + size); row++) {
            for (int column = x; column < Math.min(columns, x + size); column++) {
                Tile tile = board.tile(column, row);
                passable &= tile.terrain().passable();
                whole &= !(column > x && walled.barred(column, row, Facing.W.ordinal()))
                        && !(row > y && walled.barred(column, row, Facing.N.ordinal()));
                rough |= rules.isRough(tile);
                level = Math.max(level, tile.level());
            }
        }
        boolean fits = passable && whole;
        steps[y * columns + x] = (fits ? FITS : 0)
                | (passable ? PASSABLE : 0)
                | (rough ? ROUGH : 0)
                | (fits && offGrid && nearOffGrid(x, y) ? MAY_SQUEEZE : 0);
        levels[y * columns + x] = (short) level;
    }

    /** A cell's own points reach a little beyond it, and a passage may begin at any of them. */
    private boolean nearOffGrid(int x, int y) {
        for (int row = Math.max(0, y - 1); row <= Math.min(rows - 1, y + size); row++) {
            for (int column = Math.max(0, x - 1); column <= Math.min(columns - 1, x + size); column++) {
                if (walled.nearOffGrid(column, row)) {
                    return true;
                }
            }
        }
        return false;
    }

    private int deriveStep(int x, int y, int way) {
        Facing facing = Facing.of(way);
        boolean ground =
                (way & 1) == 0 ? groundAllows(x, y, facing, rules.climb()) : groundAllowsDiagonal(x, y, facing);
        if (!ground || !fits(x + facing.dx(), y + facing.dy()) || isWalled(x, y, way)) {
            return 0;
        }
        int from = y * columns + x;
        int to = from + offset(facing);
        boolean climb = rules.isClimb((levels[to] - levels[from]) * LEVEL);
        return 1 | (climb ? 1 << CLIMBS : 0) | ((steps[to] & ROUGH) != 0 ? 1 << INTO_ROUGH : 0);
    }

    /** B6. Walls bar a diagonal only by touching its own line. */
    private boolean groundAllowsDiagonal(int x, int y, Facing way) {
        Facing left = Facing.of(way.ordinal() - 1);
        Facing right = Facing.of(way.ordinal() + 1);
        Meters step = rules.step();
        return groundAllows(x, y, way, step)
                && groundAllows(x, y, left, step)
                && groundAllows(x, y, right, step)
                && groundAllows(x + left.dx(), y + left.dy(), right, step)
                && groundAllows(x + right.dx(), y + right.dy(), left, step);
    }

    /** The cell left behind is not judged, so that a figure which the GM put on a crate can step off it. */
    private boolean groundAllows(int x, int y, Facing way, Meters highest) {
        int from = y * columns + x;
        return x + size <= columns
                && y + size <= rows
                && has(x + way.dx(), y + way.dy(), PASSABLE)
                && Math.abs(levels[from + offset(way)] - levels[from]) * LEVEL
                        <= Math.max(highest.ticks(), rules.step().ticks());
    }

    private boolean isWalled(Cell from, Facing way) {
        return isWalled(from.x(), from.y(), way.ordinal());
    }

    private boolean isWalled(int x, int y, int way) {
        for (int row = y; row < y + size; row++) {
            for (int column = x; column < x + size; column++) {
                if (walled.barred(column, row, way)) {
                    return true;
                }
            }
        }
        return walled.cracked(x, y, way);
    }

    private boolean fits(int x, int y) {
        return has(x, y, FITS);
    }

    private boolean has(int x, int y, int bit) {
        return x >= 0 && y >= 0 && x < columns && y < rows && (steps[y * columns + x] & bit) != 0;
    }
}
