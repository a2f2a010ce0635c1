package highground.sight;

import highground.board.Board;
import highground.board.Layout;
import highground.board.Terrain;
import highground.board.Wall;
import highground.geometry.Block;
import highground.geometry.Cell;
import highground.geometry.Point;
import highground.geometry.Segment;
import java.util.List;
import java.util.function.Predicate;

/**
 * Two neighbors at an open door that is off the grid. A jamb may cut the line between them, yet they can fight through
 * the door if both see one point of it.
 */
final class Doorway {
    /** In cells: how far from either of them that point may be. */
    private static final double REACH = 1.5;

    private static final int POINTS = 32;
    private static final double HAIR = 1e-6;

    private final Board board;
    private final Point one;
    private final Point other;
    private final List<Wall> barriers;

    private Doorway(Board board, Cell from, Cell to, List<Wall> barriers) {
        this.board = board;
        this.barriers = barriers;
        one = board.middle(from);
        other = board.middle(to);
    }

    static boolean joins(Layout layout, Cell from, Cell to, Predicate<Wall> stops) {
        if (from.stepsTo(to) != 1) {
            return false;
        }
        Block both = Block.spanning(from, to);
        List<Wall> near = layout.board().wallsNear(both.grown(1));
        for (Wall door : near) {
            if (door.isDoor()
                    && !door.isGridEdge()
                    && !layout.stopsMovement(door)
                    && new Doorway(
                                    layout.board(),
                                    from,
                                    to,
                                    near.stream().filter(stops).toList())
                            .meetIn(door.line(), both)) {
                return true;
            }
        }
        return false;
    }

    private boolean meetIn(Segment door, Block both) {
        SegmentPart inTheirCells = WallFaces.within(door, both);
        if (door.offset(one) * door.offset(other) >= 0 || inTheirCells.to() - inTheirCells.from() < HAIR) {
            return false;
        }
        return meetOn(door, inTheirCells) || meetOn(door, WallFaces.within(door, both.grown(1)));
    }

    private boolean meetOn(Segment door, SegmentPart part) {
        for (int i = 0; i < POINTS; i++) {
            Point point = door.at(part.from() + (part.to() - part.from()) * (i + 0.5) / POINTS);
            if (isOnOpenGround(point) && isClear(new Segment(one, point)) && isClear(new Segment(other, point))) {
                return true;
            }
        }
        return false;
    }

    private boolean isOnOpenGround(Point point) {
        return Block.spanning(
                        point.plus(-HAIR, -HAIR).cell(), point.plus(HAIR, HAIR).cell())
                .cells()
                .stream()
                .allMatch(cell -> board.contains(cell) && board.tile(cell).terrain() != Terrain.SOLID);
    }

    private boolean isClear(Segment look) {
        return look.length() <= REACH
                && barriers.stream().noneMatch(wall -> wall.line().touches(look))
                && new Crossings(board, look).firstBarrier(_ -> false).isEmpty();
    }
}
