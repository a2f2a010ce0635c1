package highground.ui.tablet.editor;

import highground.geometry.Block;
import highground.geometry.Point;
import highground.geometry.Segment;
import java.util.List;

/**
 * Where a finger has been since it came down, in cells.
 *
 * @param cellPixels how large a cell is on the screen
 */
record Stroke(List<Point> path, double cellPixels) {
    private static final double FINGER_PIXELS = 20;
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

    /** In cells: how near a finger can be expected to come to what it aims at. */
    double slack() {
        return Math.min(1, FINGER_PIXELS / cellPixels);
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

    static Point rounded(Point point, double stepsPerCell) {
        return new Point(
                Math.round(point.x() * stepsPerCell) / stepsPerCell,
                Math.round(point.y() * stepsPerCell) / stepsPerCell);
    }
}
