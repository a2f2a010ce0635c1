package highground.geometry;

import highground.lists.Lists;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The shape of an area, seen from above.
 *
 * @param axis from its origin to its far edge
 */
public record Template(Shape shape, Segment axis) {
    /** Half the opening of a cone that is as wide as it is long. */
    private static final double CONE = Math.atan(0.5);

    private static final double EDGE = 1e-6;

    public enum Shape {
        CIRCLE,
        CONE,
        LINE,
        /** Upright, round its origin. The axis is half a side. */
        SQUARE;

        /** Whether it starts at whoever makes it, and is only pointed. */
        public boolean isDirected() {
            return this == CONE || this == LINE;
        }
    }

    /** A cone or a line leaves out its own origin. */
    public boolean covers(Point point) {
        boolean inRadius = axis.from().distanceTo(point) <= axis.length() + EDGE;
        double along = axis.along(point);
        return switch (shape) {
            case CIRCLE -> inRadius;
            case SQUARE ->
                Math.max(
                                Math.abs(point.x() - axis.from().x()),
                                Math.abs(point.y() - axis.from().y()))
                        < axis.length() - EDGE;
            case CONE ->
                inRadius
                        && along > EDGE
                        && Math.abs(axis.offset(point))
                                <= Math.tan(CONE) * along * axis.length() * axis.length() + EDGE;
            case LINE -> along > EDGE && along <= 1 + EDGE && axis.distanceTo(point) <= 0.5 + EDGE;
        };
    }

    /** Holds every cell that it could cover. */
    public Block block() {
        return outline().stream().map(point -> Block.square(point.cell(), 1)).reduce(Block.EMPTY, Block::union);
    }

    public List<Point> outline() {
        double heading = Math.atan2(
                axis.to().y() - axis.from().y(), axis.to().x() - axis.from().x());
        return switch (shape) {
            case CIRCLE -> arc(heading, Math.PI);
            case CONE -> Lists.concat(List.of(axis.from()), arc(heading, CONE));
            case LINE -> strip(heading);
            case SQUARE ->
                Stream.of(new Point(-1, -1), new Point(1, -1), new Point(1, 1), new Point(-1, 1))
                        .map(corner -> axis.from().plus(corner.x() * axis.length(), corner.y() * axis.length()))
                        .toList();
        };
    }

    private List<Point> arc(double heading, double halfAngle) {
        int pieces = (int) Math.ceil(halfAngle * 24);
        return IntStream.rangeClosed(0, pieces)
                .mapToDouble(i -> heading - halfAngle + 2 * halfAngle * i / pieces)
                .mapToObj(angle -> axis.from().plus(Math.cos(angle) * axis.length(), Math.sin(angle) * axis.length()))
                .toList();
    }

    private List<Point> strip(double heading) {
        double dx = -Math.sin(heading) / 2;
        double dy = Math.cos(heading) / 2;
        return List.of(
                axis.from().plus(dx, dy),
                axis.to().plus(dx, dy),
                axis.to().plus(-dx, -dy),
                axis.from().plus(-dx, -dy));
    }
}
