package highground.ui.tablet.editor;

import highground.geometry.Block;
import highground.geometry.Point;
import highground.geometry.Segment;
import java.util.List;

/** Where a finger has been since it came down, in cells. */
record Stroke(List<Point> path) {
    /** A finger that stays within this many cells has only tapped. */
    private static final double STILL = 0.35;

    Stroke {
        path = List.copyOf(path);
    }

    Point from() {
        return path.getFirst();
    }

    Point to() {
        return path.getLast();
    }

    boolean isTap() {
        return path.stream().allMatch(point -> point.distanceTo(from()) < STILL);
    }

    /** The cells from the first to the last, but not one that the finger only grazed: people aim at grid lines too. */
    Block box() {
        if (isTap()) {
            return Block.square(from().cell(), 1);
        }
        double dx = inward(to().x() - from().x());
        double dy = inward(to().y() - from().y());
        return Block.spanning(from().plus(dx, dy).cell(), to().plus(-dx, -dy).cell());
    }

    private static double inward(double distance) {
        return Math.signum(distance) * Math.min(0.2, Math.abs(distance) / 2);
    }

    Segment line(boolean snapped) {
        double steps = snapped ? 1 : 100;
        return new Segment(rounded(from(), steps), rounded(to(), steps));
    }

    private static Point rounded(Point point, double stepsPerCell) {
        return new Point(
                Math.round(point.x() * stepsPerCell) / stepsPerCell,
                Math.round(point.y() * stepsPerCell) / stepsPerCell);
    }
}
