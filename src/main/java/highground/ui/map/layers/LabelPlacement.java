package highground.ui.map.layers;

import highground.geometry.Block;
import highground.geometry.Point;
import highground.ui.map.Viewport;
import java.util.Comparator;
import java.util.List;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;

/** Finds room for a card: on the screen, clear of the finger, and if it can be, off what the move is about. */
public final class LabelPlacement {
    private static final double MARGIN = 6;

    private LabelPlacement() {}

    /**
     * Above is best, and below is worst, since the hand is there.
     *
     * @param finger what must stay uncovered
     * @param others what had better stay uncovered
     */
    public static Rectangle2D find(
            double width, double height, Rectangle2D finger, List<Rectangle2D> others, double roomX, double roomY) {
        double centered = finger.getMinX() + (finger.getWidth() - width) / 2;
        double level = finger.getMinY() + (finger.getHeight() - height) / 2;
        double above = finger.getMinY() - height;
        double left = finger.getMinX() - width;
        List<Point2D> corners = List.of(
                new Point2D(centered, above),
                new Point2D(centered - width / 2, above),
                new Point2D(centered + width / 2, above),
                new Point2D(left, level),
                new Point2D(finger.getMaxX(), level),
                new Point2D(left, above),
                new Point2D(finger.getMaxX(), above),
                new Point2D(centered, above - finger.getHeight() / 2),
                new Point2D(left - finger.getWidth() / 2, level),
                new Point2D(finger.getMaxX() + finger.getWidth() / 2, level),
                new Point2D(left, finger.getMaxY()),
                new Point2D(finger.getMaxX(), finger.getMaxY()),
                new Point2D(centered, finger.getMaxY()));
        return corners.stream()
                .map(corner -> new Rectangle2D(
                        within(corner.getX(), roomX - width), within(corner.getY(), roomY - height), width, height))
                .min(Comparator.comparingDouble(place -> 1000 * overlap(place, finger)
                        + others.stream()
                                .mapToDouble(other -> overlap(place, other))
                                .sum()))
                .orElseThrow();
    }

    private static double within(double value, double most) {
        return Math.rint(Math.max(MARGIN, Math.min(value, most - MARGIN)));
    }

    /** Less than a pixel, which rounding can cause, does not count. */
    private static double overlap(Rectangle2D a, Rectangle2D b) {
        return Math.max(0, Math.min(a.getMaxX(), b.getMaxX()) - Math.max(a.getMinX(), b.getMinX()) - 1)
                * Math.max(0, Math.min(a.getMaxY(), b.getMaxY()) - Math.max(a.getMinY(), b.getMinY()) - 1);
    }

    /** The cells as the screen has them, with a margin in pixels. */
    public static Rectangle2D around(Block cells, Viewport viewport, double margin) {
        Point2D corner = viewport.toPane(new Point(cells.x(), cells.y()));
        return new Rectangle2D(
                corner.getX() - margin,
                corner.getY() - margin,
                cells.columns() * viewport.cellPixels() + 2 * margin,
                cells.rows() * viewport.cellPixels() + 2 * margin);
    }
}
