package highground.board;

import highground.geometry.Point;
import java.util.List;

/**
 * Something drawn over the map.
 *
 * @param points a freehand stroke; for the other shapes, the origin and then the far end
 * @param secret whether only the GM sees it
 */
public record Mark(Shape shape, List<Point> points, int floor, boolean secret) {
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
        this(shape, points, 0, false);
    }

    public Mark on(int other) {
        return new Mark(shape, points, other, secret);
    }

    public Mark withSecret(boolean next) {
        return new Mark(shape, points, floor, next);
    }
}
