package highground.combat.edits;

import highground.board.Board;
import highground.board.Wall;
import highground.forms.Refusal;
import highground.geometry.Block;
import highground.geometry.Point;
import highground.geometry.Segment;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Cutting, clipping and finding the lines that walls stand on. */
final class WallLines {
    /** Lines nearer than this, in cells, are the same line; and nothing shorter is worth keeping. */
    static final double HAIR = 0.02;

    private WallLines() {}

    static Optional<Wall> nearest(Board board, Point at, double within) {
        return board.wallsNear(Block.square(at.cell(), 1).grown(1)).stream()
                .filter(wall -> wall.line().distanceTo(at) <= within)
                .min(Comparator.comparingDouble(wall -> wall.line().distanceTo(at)));
    }

    /** Whether the two run along each other, no farther apart than the slack. */
    static boolean overlap(Segment line, Segment other, double slack) {
        double start = Math.clamp(line.along(other.from()), 0, 1);
        double end = Math.clamp(line.along(other.to()), 0, 1);
        return Math.abs(end - start) * line.length() > HAIR
                && other.distanceTo(line.at(start)) <= slack
                && other.distanceTo(line.at(end)) <= slack;
    }

    /** What is left of a line where the other does not run along it. */
    static List<Segment> without(Segment line, Segment other) {
        if (!overlap(line, other, HAIR)) {
            return List.of(line);
        }
        boolean sameWay = line.along(other.from()) < line.along(other.to());
        // The pieces end on the other's own points, so that rounding leaves no slit to see through.
        Point start = sameWay ? other.from() : other.to();
        Point end = sameWay ? other.to() : other.from();
        List<Segment> left = new ArrayList<>();
        if (line.along(start) * line.length() > Segment.TOUCH) {
            left.add(new Segment(line.from(), start));
        }
        if ((1 - line.along(end)) * line.length() > Segment.TOUCH) {
            left.add(new Segment(end, line.to()));
        }
        return left;
    }

    /** The line in pieces of about a cell: cut at the grid lines, or evenly if it runs aslant. */
    static List<Segment> pieces(Segment line) {
        Point from = line.from();
        Point to = line.to();
        List<Point> joints = new ArrayList<>(List.of(from, to));
        if (from.y() == to.y()) {
            gridLines(from.x(), to.x()).forEach(x -> joints.add(new Point(x, from.y())));
        } else if (from.x() == to.x()) {
            gridLines(from.y(), to.y()).forEach(y -> joints.add(new Point(from.x(), y)));
        } else {
            int count = (int) Math.round(Math.max(Math.abs(to.x() - from.x()), Math.abs(to.y() - from.y())));
            IntStream.range(1, count).forEach(i -> joints.add(line.at((double) i / count)));
        }
        joints.sort(Comparator.comparingDouble(line::along));
        return IntStream.range(1, joints.size())
                .mapToObj(i -> new Segment(joints.get(i - 1), joints.get(i)))
                .toList();
    }

    /** Those that are not so near an end as to leave a stub. */
    private static IntStream gridLines(double a, double b) {
        return IntStream.rangeClosed((int) Math.ceil(Math.min(a, b) + 0.3), (int) Math.floor(Math.max(a, b) - 0.3));
    }

    /** The part of the line inside the block or on its border. */
    static Optional<Segment> clipped(Segment line, Block block) {
        Point from = line.from();
        Point to = line.to();
        if (from.equals(inside(from, block)) && to.equals(inside(to, block))) {
            return Optional.of(line);
        }
        double[][] axes = {
            {from.x(), to.x() - from.x(), block.x(), block.right()},
            {from.y(), to.y() - from.y(), block.y(), block.bottom()}
        };
        double enters = 0;
        double leaves = 1;
        for (double[] axis : axes) {
            if (axis[1] != 0) {
                double a = (axis[2] - axis[0]) / axis[1];
                double b = (axis[3] - axis[0]) / axis[1];
                enters = Math.max(enters, Math.min(a, b));
                leaves = Math.min(leaves, Math.max(a, b));
            } else if (axis[0] < axis[2] || axis[0] > axis[3]) {
                return Optional.empty();
            }
        }
        return (leaves - enters) * line.length() > HAIR
                ? Optional.of(new Segment(
                        enters == 0 ? from : inside(tidy(line.at(enters)), block),
                        leaves == 1 ? to : inside(tidy(line.at(leaves)), block)))
                : Optional.empty();
    }

    /** Rounds off the noise of arithmetic, so that a point on a grid line is exactly on it. */
    static Point tidy(Point point) {
        return new Point(Math.rint(point.x() * 1e9) / 1e9, Math.rint(point.y() * 1e9) / 1e9);
    }

    /** On the map, and to a thousandth of a cell, which keeps a saved file readable. */
    static Point placed(Point point, Block map) {
        return inside(new Point(Math.rint(point.x() * 1e3) / 1e3, Math.rint(point.y() * 1e3) / 1e3), map);
    }

    private static Point inside(Point point, Block block) {
        return new Point(
                Math.clamp(point.x(), block.x(), block.right()), Math.clamp(point.y(), block.y(), block.bottom()));
    }

    /** The board with each of some walls replaced by what is left of it, and others added. */
    static Board rebuilt(Board board, Map<Wall, List<Segment>> left, List<Wall> added) {
        if (left.isEmpty() && added.isEmpty()) {
            return board;
        }
        List<Wall> walls = new ArrayList<>(board.walls().size() + added.size());
        for (Wall wall : board.walls()) {
            List<Segment> lines = left.get(wall);
            if (lines == null) {
                walls.add(wall);
            } else {
                lines.forEach(line -> walls.add(new Wall(line, wall.kind(), wall.height())));
            }
        }
        walls.addAll(added);
        Refusal.unless(
                walls.size() <= Board.MAX_WALLS,
                String.format(Locale.ROOT, "A map holds at most %,d walls.", Board.MAX_WALLS));
        return board.withWalls(walls);
    }
}
