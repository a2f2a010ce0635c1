package highground.paint;

import highground.board.Board;
import highground.board.Prop;
import highground.board.Terrain;
import highground.board.Tile;
import highground.geometry.Block;
import highground.geometry.Facing;
import highground.geometry.Point;
import java.awt.geom.Path2D;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** Paints changes of height: a thin line at a step, a hatched lip at a ledge, and stairs and ramps that point uphill. */
final class ReliefPainter {
    private static final List<Facing> SIDES = List.of(Facing.N, Facing.E, Facing.S, Facing.W);
    private static final int LIP = 0xfff6ecd0;

    /** In half meters, what the usual rules let a figure step and climb. */
    private static final int STEP = 2;

    private static final int CLIMB = 6;

    private final Pen pen;
    private final Board board;

    ReliefPainter(Pen pen, Board board) {
        this.pen = pen;
        this.board = board;
    }

    void paintEdges(Block cells) {
        Path2D steps = new Path2D.Double();
        Path2D ledges = new Path2D.Double();
        Path2D hatches = new Path2D.Double();
        for (int y = cells.y(); y < cells.bottom(); y++) {
            for (int x = cells.x(); x < cells.right(); x++) {
                Tile tile = board.tile(x, y);
                for (Facing side : SIDES) {
                    Tile below = Surroundings.tile(board, x + side.dx(), y + side.dy());
                    int drop = tile.ground() - below.ground();
                    if (drop > 0
                            && tile.terrain() != Terrain.AIR
                            && below.terrain() != Terrain.AIR
                            && !Surroundings.isEased(tile, below)
                            && !Surroundings.isRock(tile)
                            && !Surroundings.isRock(below)) {
                        edge(
                                drop > STEP ? ledges : steps,
                                hatches,
                                new Point(x + 0.5 + side.dx() / 2.0, y + 0.5 + side.dy() / 2.0),
                                side,
                                drop);
                    }
                }
            }
        }
        pen.draw(steps, 0x40050710, 0.07);
        pen.draw(steps, 0x90f6ecd0, 0.03);
        pen.draw(hatches, 0x70050710, 0.07);
        pen.draw(hatches, 0xd8f6ecd0, 0.032);
        pen.draw(ledges, 0xa0050710, 0.125);
        pen.draw(ledges, LIP, 0.065);
    }

    private void edge(Path2D line, Path2D hatches, Point middle, Facing out, int drop) {
        line.moveTo(middle.x() - out.dy() / 2.0, middle.y() - out.dx() / 2.0);
        line.lineTo(middle.x() + out.dy() / 2.0, middle.y() + out.dx() / 2.0);
        int count = drop <= STEP || pen.cellPixels() < 10 ? 0 : drop > CLIMB ? 6 : 4;
        for (int i = 0; i < count; i++) {
            double along = (i + 0.5) / count - 0.5;
            double length = (drop > CLIMB ? 0.3 : 0.2) * (i % 2 == 0 ? 1 : 0.6);
            Point from = middle.plus(out.dy() * along, out.dx() * along);
            hatches.moveTo(from.x(), from.y());
            hatches.lineTo(from.x() + out.dx() * length, from.y() + out.dy() * length);
        }
    }

    /** The way in which the ground rises by steps that can be walked; a ledge beside the stairs counts for little. */
    static Facing uphill(Board board, int x, int y) {
        Tile tile = board.tile(x, y);
        return Collections.max(SIDES, Comparator.comparingDouble(side -> {
            Tile ahead = Surroundings.tile(board, x + side.dx(), y + side.dy());
            Tile behind = Surroundings.tile(board, x - side.dx(), y - side.dy());
            return slope(ahead, ahead.ground() - tile.ground()) + slope(behind, tile.ground() - behind.ground());
        }));
    }

    private static double slope(Tile neighbor, int rise) {
        return Integer.signum(rise) * ((Math.abs(rise) <= STEP ? 1 : 0.3) + (Surroundings.isSlope(neighbor) ? 2 : 0));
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
            Path2D arrow = Pen.path(-0.17, 0.09, 0, -0.1, 0.17, 0.09);
            pen.draw(arrow, 0x90050710, 0.11);
            pen.draw(arrow, LIP, 0.055);
        });
    }
}
