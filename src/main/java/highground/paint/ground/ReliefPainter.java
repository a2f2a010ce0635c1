package highground.paint.ground;

import highground.board.Board;
import highground.board.Prop;
import highground.board.Terrain;
import highground.board.Tile;
import highground.geometry.Block;
import highground.geometry.Facing;
import highground.geometry.Point;
import highground.paint.Argb;
import highground.paint.CellPen;
import java.awt.geom.Path2D;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** Paints changes of height: a lip and a face of stone at every drop, and stairs and ramps that point uphill. */
final class ReliefPainter {
    private static final List<Facing> SIDES = List.of(Facing.N, Facing.E, Facing.S, Facing.W);
    private static final int LIP = 0xfff6ecd0;

    /** In half meters, what the usual rules let a figure step and climb. */
    private static final int STEP = 2;

    private static final int CLIMB = 6;

    private final CellPen pen;
    private final Board board;

    ReliefPainter(CellPen pen, Board board) {
        this.pen = pen;
        this.board = board;
    }

    void paintEdges(Block cells) {
        Path2D steps = new Path2D.Double();
        Path2D ledges = new Path2D.Double();

        for (int y = cells.y(); y < cells.bottom(); y++) {
            for (int x = cells.x(); x < cells.right(); x++) {
                Tile tile = board.tile(x, y);
                for (Facing side : SIDES) {
                    Tile below = Neighborhood.tile(board, x + side.dx(), y + side.dy());
                    int drop = tile.ground() - below.ground();
                    if (drop > 0
                            && tile.terrain() != Terrain.AIR
                            && below.terrain() != Terrain.AIR
                            && !Neighborhood.isEased(tile, below)
                            && !Neighborhood.isRock(tile)
                            && !Neighborhood.isRock(below)) {
                        edge(
                                drop > STEP ? ledges : steps,
                                new Point(x + 0.5 + side.dx() / 2.0, y + 0.5 + side.dy() / 2.0),
                                side,
                                drop);
                    }
                }
            }
        }
        pen.draw(steps, 0x40050710, 0.07);
        pen.draw(steps, 0x90f6ecd0, 0.03);
        pen.draw(ledges, 0x90050710, 0.09);
        pen.draw(ledges, 0xe0f6ecd0, 0.045);
    }

    private void edge(Path2D line, Point middle, Facing out, int drop) {
        line.moveTo(middle.x() - out.dy() / 2.0, middle.y() - out.dx() / 2.0);
        line.lineTo(middle.x() + out.dy() / 2.0, middle.y() + out.dx() / 2.0);
        // The map is seen a little from the south, so a face that looks that way is the deepest.
        double depth = Math.min(0.46, 0.07 + 0.075 * drop) * (out == Facing.S ? 1 : out == Facing.N ? 0.35 : 0.6);
        int stone = out == Facing.W || out == Facing.N ? 0xff9a8f7c : out == Facing.S ? 0xff7b7062 : 0xff59524b;
        int seed = 7919 * (int) (2 * middle.x()) + (int) (2 * middle.y());
        pen.at(
                middle.x(),
                middle.y(),
                Math.toRadians(out.degrees() + 180),
                () -> face(depth, stone, seed, drop > CLIMB));
    }

    /** One cell's width of it, hanging down from the origin. A cliff goes down into the dark. */
    private void face(double depth, int stone, int seed, boolean cliff) {
        int courses = pen.cellPixels() < 10 ? 1 : Math.clamp(Math.round(depth / 0.11), 1, 4);
        for (int course = 0; course < courses; course++) {
            double top = depth * course / courses;
            double light = 1 - (cliff ? 0.75 : 0.5) * course / courses;
            pen.rectangle(-0.5, top, 1, depth - top, Argb.lit(stone, light * 0.5));
            double from = -0.5;
            for (int block = 0; block < 3; block++) {
                double to = block == 2 ? 0.5 : -0.5 + (block + 0.6 + 0.8 * Noise.pick(seed, course, block)) / 3;
                pen.rectangle(
                        from + 0.01,
                        top,
                        to - from - 0.02,
                        depth / courses - 0.015,
                        Argb.lit(stone, light * (0.88 + 0.24 * Noise.pick(seed, course, block + 3))));
                from = to;
            }
        }
    }

    /** The way in which the ground rises by steps that can be walked; a ledge beside the stairs counts for little. */
    static Facing uphill(Board board, int x, int y) {
        Tile tile = board.tile(x, y);
        return Collections.max(SIDES, Comparator.comparingDouble(side -> {
            Tile ahead = Neighborhood.tile(board, x + side.dx(), y + side.dy());
            Tile behind = Neighborhood.tile(board, x - side.dx(), y - side.dy());
            return slope(ahead, ahead.ground() - tile.ground()) + slope(behind, tile.ground() - behind.ground());
        }));
    }

    private static double slope(Tile neighbor, int rise) {
        return Integer.signum(rise) * ((Math.abs(rise) <= STEP ? 1 : 0.3) + (Neighborhood.isSlope(neighbor) ? 2 : 0));
    }

    void paintSlope(Tile tile, int x, int y) {
        pen.at(x + 0.5, y + 0.5, Math.toRadians(uphill(board, x, y).degrees()), () -> {
            if (tile.prop() == Prop.STAIRS) {
                for (int i = 0; i < 4; i++) {
                    double top = -0.5 + i * 0.25;
                    pen.rectangle(-0.5, top, 1, 0.25, ((0x4c - i * 0x0a) << 24) | 0xe9e2cf);
                    pen.rectangle(-0.5, top, 1, 0.075, 0x80050710);
                    pen.rectangle(-0.5, top + 0.215, 1, 0.035, 0x70fff6dc);
                }
            } else {
                for (int i = 0; i < 8; i++) {
                    pen.rectangle(-0.5, -0.5 + i * 0.125, 1, 0.125, ((0x48 - i * 0x07) << 24) | 0xe9e2cf);
                }
                pen.line(-0.47, -0.5, -0.47, 0.5, 0x50050710, 0.04);
                pen.line(0.47, -0.5, 0.47, 0.5, 0x50050710, 0.04);
            }
            Path2D arrow = CellPen.path(-0.17, 0.09, 0, -0.1, 0.17, 0.09);
            pen.draw(arrow, 0x90050710, 0.11);
            pen.draw(arrow, LIP, 0.055);
        });
    }
}
