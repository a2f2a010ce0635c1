package highground.board;

import highground.geometry.Point;
import java.util.List;

/**
 * Something drawn over the map for the whole table to see.
 *
 * @param points a freehand stroke; for the other shapes, the origin and then the far end
 */
public record Mark(Shape shape, List<Point> points, int floor) {
    public enum Shape {
        RULER,
        CIRCLE,
        CONE,
        LINE,
        FREEHAND
    }

    public Mark {
        points = List.copyOf(points);
    }

    public Mark(Shape shape, List<Point> points) {
        this(shape, points, 0);
    }

    public Mark on(int other) {
        return new Mark(shape, points, other);
    }
}
