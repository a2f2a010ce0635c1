package highground.sight;

import highground.board.Board;
import highground.board.Layout;
import highground.board.Terrain;
import highground.board.Tile;
import highground.board.Wall;
import highground.geometry.Block;
import highground.geometry.Cell;
import highground.geometry.CellSet;
import highground.geometry.Meters;
import highground.geometry.Polygon;
import highground.geometry.Segment;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** What can be seen on one layout (B10). It remembers the areas of the eyes that it was last asked about. */
public final class Vision {
    private static final int RADIUS_CELLS = 60;
    private static final Meters LEAST_RADIUS = Meters.of(60);

    private final Layout layout;
    private final Meters head;
    private final WallSquares walls;
    private final List<Outline> outlines;
    private final GroupSight<CellSet> areas =
            new GroupSight<>(eye -> glimpsed(List.of(eye), CellSet.NONE), CellSet::union);

    /** A cell is seen when a head so high above its ground is. */
    public Vision(Layout layout, Meters head) {
        this(layout, head, new WallSquares(layout.board()), Outlines.of(layout.board()));
    }

    private Vision(Layout layout, Meters head, WallSquares walls, List<Outline> outlines) {
        this.layout = layout;
        this.head = head;
        this.walls = walls;
        this.outlines = outlines;
    }

    /** The vision on another layout, if that has the same walls and so can share their index. */
    public Optional<Vision> on(Layout next, Meters nextHead) {
        return walls.serves(next.board()) ? Optional.of(new Vision(next, nextHead, walls, outlines)) : Optional.empty();
    }

    boolean hasWallTops() {
        return walls.anyTops();
    }

    /** How many cells far anyone sees: 60, or as many as make 60 m. */
    public int radius() {
        return radius(layout.board());
    }

    public static int radius(Board board) {
        return Math.max(
                RADIUS_CELLS,
                Math.ceilDiv(LEAST_RADIUS.ticks(), board.cellWidth().ticks()));
    }

    /** The cells that any of the eyes sees. The same eyes get the very same set again. */
    public CellSet area(Set<Eye> eyes) {
        return areas.of(eyes);
    }

    /** What the eyes see beyond the known cells, with perhaps a few of those. Nothing is remembered. */
    public CellSet glimpsed(List<Eye> eyes, CellSet known) {
        return glimpsed(eyes, known, radius());
    }

    CellSet glimpsed(List<Eye> eyes, CellSet known, int radius) {
        Block window = Block.EMPTY;
        for (Eye eye : eyes) {
            window = window.union(Block.square(eye.at(), 1).grown(radius));
        }
        SeenCells seen = new SeenCells(window.within(layout.board().block()), known);
        for (Eye eye : eyes) {
            new Sweep(layout, walls, head, radius, eye, seen).run();
        }
        return seen.cells();
    }

    /**
     * Adds the solid cells, pits and air that border the seen ground. Along a rock passage each cell hides the middle of the
     * next, and a deep pit hides its floor, yet whoever sees the ground sees where it ends.
     */
    public CellSet withRims(CellSet seen) {
        Board board = layout.board();
        return seen.plus(seen.grown()
                .within(board.block())
                .minus(seen)
                .where((x, y) -> endsTheGround(board.tile(x, y))
                        && (faces(seen, x, y, x - 1, y)
                                || faces(seen, x, y, x + 1, y)
                                || faces(seen, x, y, x, y - 1)
                                || faces(seen, x, y, x, y + 1))));
    }

    /** The outlined objects that whoever sees these cells sees too. */
    public List<Polygon> objectsWith(CellSet cells) {
        return outlines.stream()
                .filter(outline -> outline.comesWith(cells))
                .map(Outline::shape)
                .toList();
    }

    private static boolean endsTheGround(Tile tile) {
        return tile.terrain() == Terrain.SOLID || tile.terrain().isHole();
    }

    private boolean faces(CellSet seen, int rimX, int rimY, int x, int y) {
        if (!seen.contains(x, y) || endsTheGround(layout.board().tile(x, y))) {
            return false;
        }
        Board board = layout.board();
        Segment step = new Segment(board.middle(new Cell(x, y)), board.middle(new Cell(rimX, rimY)));
        boolean shifted = walls.isShifted(x, y) || walls.isShifted(rimX, rimY);
        for (Wall wall : shifted ? board.wallsNear(step) : walls.around(Math.max(x, rimX), Math.max(y, rimY))) {
            if (layout.stopsSight(wall) && wall.line().touches(step)) {
                return false;
            }
        }
        return true;
    }
}
