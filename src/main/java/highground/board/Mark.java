package highground.board;

import highground.geometry.Point;
import java.util.List;

/**
 * Something drawn over the map.
 *
 * @param points a freehand stroke; for the other shapes, the origin and then the far end
 * @param secret whether only the GM sees it
 * @param by the ids of the figures whose players drew it; none for the GM's
 */
public record Mark(Shape shape, List<Point> points, int floor, boolean secret, List<String> by) {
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
        this(shape, points, 0, false, List.of());
    }

    public Mark on(int other) {
        return new Mark(shape, points, other, secret, by);
    }

    public Mark withSecret(boolean next) {
        return new Mark(shape, points, floor, next, by);
    }
}
