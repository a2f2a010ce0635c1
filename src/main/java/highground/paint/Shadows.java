package highground.paint;

import highground.board.Board;
import highground.board.Layout;
import highground.board.Terrain;
import highground.board.Wall;
import highground.geometry.Block;
import highground.geometry.Cell;
import highground.geometry.CellSet;
import highground.geometry.Point;
import highground.geometry.Segment;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The shadows that walls and solid cells cast from the party's eyes, over some part of the map. */
final class Shadows {
    private static final double SOFTNESS = 0.07;

    private final List<List<Wedge>> byEye;

    private Shadows(List<List<Wedge>> byEye) {
        this.byEye = byEye;
    }

    static Shadows over(Block cells, Layout layout, List<Point> eyes) {
        Board board = layout.board();
        double radius = Math.hypot(cells.columns(), cells.rows()) / 2;
        List<List<Wedge>> byEye = new ArrayList<>();
        for (Point eye : eyes) {
            Block between = cells.union(Block.square(eye.cell(), 1)).within(board.block());
            Stream<Segment> walls =
                    board.wallsNear(between).stream().filter(layout::stopsSight).map(Wall::line);
            byEye.add(Stream.concat(walls, solids(board, between, eye.cell()))
                    .flatMap(wall -> Wedge.behind(wall, eye).stream())
                    .toList());
        }
        return new Shadows(byEye).near(cells.center(), radius);
    }

    /** A square casts the shadow of its two diagonals. */
    private static Stream<Segment> solids(Board board, Block cells, Cell eye) {
        CellSet.Test solid = (x, y) -> Surroundings.tile(board, x, y).terrain() == Terrain.SOLID;
        return CellSet.where(
                        cells,
                        (x, y) -> solid.holds(x, y)
                                && !(solid.holds(x - 1, y)
                                        && solid.holds(x + 1, y)
                                        && solid.holds(x, y - 1)
                                        && solid.holds(x, y + 1)))
                .cells()
                .stream()
                .filter(cell -> !cell.equals(eye))
                .flatMap(cell -> Stream.of(
                        Segment.of(cell.x(), cell.y(), cell.x() + 1, cell.y() + 1),
                        Segment.of(cell.x() + 1, cell.y(), cell.x(), cell.y() + 1)));
    }

    /** The same within so many cells of a point, and quicker there. */
    Shadows near(Point point, double cells) {
        return new Shadows(byEye.stream()
                .filter(wedges -> wedges.stream().noneMatch(wedge -> wedge.nears(point, -cells - SOFTNESS)))
                .map(wedges -> wedges.stream()
                        .filter(wedge -> wedge.nears(point, cells + SOFTNESS))
                        .toList())
                .toList());
    }

    /** From 0 where no eye reaches to 1. */
    double view(double x, double y) {
        double best = 0;
        for (int eye = 0; eye < byEye.size() && best < 1; eye++) {
            List<Wedge> wedges = byEye.get(eye);
            double view = 1;
            for (int i = 0; i < wedges.size() && view > best; i++) {
                view -= wedges.get(i).shade(x, y, SOFTNESS);
            }
            best = Math.max(best, view);
        }
        return best;
    }
}
