package highground.sight;

import highground.board.Board;
import highground.board.Wall;
import highground.geometry.Block;
import highground.geometry.Cell;
import highground.geometry.CellSet;
import highground.geometry.Point;
import highground.geometry.Polygon;
import highground.geometry.Segment;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * A pillar, rock or tree. Its edges cut sight like any wall, so no cell within them is seen, nor anyone standing there.
 * Only its picture comes out of the fog, all at once, with the ground beside it.
 */
public final class Outline {
    /** In cells: how near the ground must be. */
    private static final double BESIDE = 1.5;

    private final Board board;
    private final List<Wall> edges;
    private final Set<Wall> own;
    private final Polygon shape;
    private final Block around;
    private CellSet examined = CellSet.NONE;
    private CellSet beside = CellSet.NONE;

    Outline(Board board, List<Wall> edges, Polygon shape) {
        this.board = board;
        this.edges = edges;
        this.shape = shape;
        own = new HashSet<>(edges);
        around = shape.block().grown(2).within(board.block());
    }

    public List<Wall> edges() {
        return edges;
    }

    public Polygon shape() {
        return shape;
    }

    /** Whether any of the cells lies beside it, outside, with no wall or door between. */
    public synchronized boolean comesWith(CellSet cells) {
        if (!cells.meets(around)) {
            return false;
        }
        if (!beside.within(cells).isEmpty()) {
            return true;
        }
        CellSet fresh = cells.within(around).minus(examined);
        for (Cell cell : fresh.cells()) {
            if (faces(board.middle(cell))) {
                beside = beside.plus(CellSet.of(List.of(cell)));
                return true;
            }
        }
        examined = examined.plus(fresh);
        return false;
    }

    private boolean faces(Point from) {
        Segment look = new Segment(from, from.plus(2 * BESIDE, 0));
        for (Wall edge : edges) {
            Point nearest = edge.line().nearestTo(from);
            if (nearest.distanceTo(from) < look.length()) {
                look = new Segment(from, nearest);
            }
        }
        if (look.length() > BESIDE || shape.contains(from)) {
            return false;
        }
        for (Wall wall : board.wallsNear(look)) {
            if (WallFaces.isScreen(wall) && !own.contains(wall) && wall.line().touches(look)) {
                return false;
            }
        }
        return true;
    }
}
