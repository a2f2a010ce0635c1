package highground.geometry;

import highground.lists.Lists;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.LineString;
import org.locationtech.jts.geom.util.GeometryFixer;
import org.locationtech.jts.geom.util.LinearComponentExtracter;
import org.locationtech.jts.simplify.DouglasPeuckerSimplifier;

/** Turns our points into the shapes of the JTS library, and back. */
public final class Shapes {
    public static final GeometryFactory FACTORY = new GeometryFactory();

    private Shapes() {}

    public static LineString line(List<Point> points) {
        return FACTORY.createLineString(points.stream()
                .map(point -> new Coordinate(point.x(), point.y()))
                .toArray(Coordinate[]::new));
    }

    /** Even of a ring that touches or crosses itself. */
    public static Geometry area(Polygon ring) {
        List<Point> closed = Lists.plus(ring.corners(), ring.corners().getFirst());
        return GeometryFixer.fix(FACTORY.createPolygon(line(closed).getCoordinates()));
    }

    /** Each line or ring of the shape. A ring ends on its first point. */
    public static List<List<Point>> lines(Geometry shape) {
        List<?> lines = LinearComponentExtracter.getLines(shape);
        return lines.stream()
                .map(line -> points((Geometry) line))
                .filter(points -> points.size() > 1)
                .toList();
    }

    private static List<Point> points(Geometry line) {
        return Stream.of(line.getCoordinates()).map(at -> new Point(at.x, at.y)).toList();
    }

    /** With as few of its points as keep it within so many cells of where it ran. */
    public static List<Point> simplified(List<Point> path, double within) {
        return points(DouglasPeuckerSimplifier.simplify(line(path), within));
    }

    public static List<Segment> legs(List<Point> path) {
        return IntStream.range(1, path.size())
                .mapToObj(i -> new Segment(path.get(i - 1), path.get(i)))
                .toList();
    }
}
