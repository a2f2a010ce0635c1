package highground.board;

import highground.geometry.Block;
import highground.geometry.Cell;
import highground.geometry.CellSet;
import highground.geometry.Facing;
import highground.geometry.Segment;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;

/** The cells that can be reached from some without crossing a wall, a door or a window: a room, or all outdoors. */
public final class Enclosure {
    private static final List<Facing> WAYS = List.of(Facing.N, Facing.E, Facing.S, Facing.W);

    private Enclosure() {}

    /** Air and solid rock end a room too. */
    public static CellSet room(Board board, Cell inside) {
        return flood(
                board,
                List.of(inside),
                (x, y) -> board.tile(x, y).terrain() != Terrain.AIR
                        && (board.tile(x, y).terrain() != Terrain.SOLID
                                || board.tile(x, y).prop() != Prop.NONE));
    }

    /** All that lies wide open to the map's edge. A hall that a passage joins to it does not. */
    public static CellSet outdoors(Board board) {
        Block map = board.block();
        List<Cell> rim = new ArrayList<>();
        for (Cell cell :
                CellSet.where(map, (x, y) -> !map.grown(-1).contains(x, y)).cells()) {
            if (WAYS.stream()
                    .map(cell::step)
                    .anyMatch(beyond -> !map.contains(beyond) && !isWalled(board, cell, beyond))) {
                rim.add(cell);
            }
        }
        CellSet outdoors = CellSet.NONE;
        while (!rim.isEmpty()) {
            CellSet region = flood(board, List.of(rim.getFirst()), (_, _) -> true);
            int before = rim.size();
            rim.removeIf(region::contains);
            if (before - rim.size() >= Math.sqrt(region.cells().size())) {
                outdoors = outdoors.plus(region);
            }
        }
        return outdoors;
    }

    /** The cells that pass the test and are joined to the first ones, with no wall between. */
    public static CellSet flood(Board board, List<Cell> from, CellSet.Test passes) {
        BitSet filled = new BitSet();
        Deque<Cell> edge =
                new ArrayDeque<>(from.stream().filter(board::contains).toList());
        edge.forEach(cell -> filled.set(cell.y() * board.columns() + cell.x()));
        Block reached = Block.EMPTY;
        while (!edge.isEmpty()) {
            Cell cell = edge.removeFirst();
            reached = reached.union(Block.square(cell, 1));
            for (Facing way : WAYS) {
                Cell next = cell.step(way);
                int bit = next.y() * board.columns() + next.x();
                if (board.contains(next)
                        && !filled.get(bit)
                        && passes.holds(next.x(), next.y())
                        && !isWalled(board, cell, next)) {
                    filled.set(bit);
                    edge.add(next);
                }
            }
        }
        return CellSet.where(reached, (x, y) -> filled.get(y * board.columns() + x));
    }

    /** Whether any wall or door lies between the centers of two neighbors. */
    public static boolean isWalled(Board board, Cell from, Cell to) {
        Segment step = Segment.between(from, to);
        for (Wall wall : board.wallsNear(step)) {
            if (wall.line().touches(step)) {
                return true;
            }
        }
        return false;
    }
}
