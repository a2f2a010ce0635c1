package highground.pictures.outline;

import highground.geometry.Point;
import highground.geometry.Segment;
import highground.geometry.Shapes;
import java.util.ArrayList;
import java.util.List;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.operation.buffer.BufferOp;
import org.locationtech.jts.operation.buffer.BufferParameters;
import org.locationtech.jts.operation.overlayng.OverlayNG;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;
import org.locationtech.jts.simplify.DouglasPeuckerSimplifier;
import org.locationtech.jts.simplify.TopologyPreservingSimplifier;

/** Makes walls of a filled floor's ragged outline: few of them, and straight where the room is. Lengths are in cells. */
public final class Straightener {
    /** The walls go this far out, so that the players see the edge of the drawn ones. */
    private static final double OUTWARD = 0.15;

    private static final double WOBBLE = 0.16;
    /** A dent that is narrower than twice this is a stone or a shadow. */
    private static final double DENT = 0.2;
    /** In a square room, a dent that is narrower than twice this is furniture. */
    private static final double FURNITURE = 0.85;

    private static final double NEARLY_STRAIGHT = Math.tan(Math.toRadians(8));
    private static final BufferParameters SHARP =
            new BufferParameters(1, BufferParameters.CAP_SQUARE, BufferParameters.JOIN_MITRE, 2);

    private Straightener() {}

    /** Each ring ends on its first point. */
    public static List<List<Point>> rings(Geometry floor) {
        if (floor.isEmpty()) {
            return List.of();
        }
        Geometry plain = DouglasPeuckerSimplifier.simplify(floor, WOBBLE / 2);
        Geometry room = isBox(plain)
                ? BufferOp.bufferOp(plain.getEnvelope(), OUTWARD, SHARP)
                : TopologyPreservingSimplifier.simplify(
                        BufferOp.bufferOp(BufferOp.bufferOp(plain, OUTWARD + DENT, SHARP), -DENT, SHARP), WOBBLE);
        return Shapes.lines(room).stream().map(Straightener::squared).toList();
    }

    /** Whether it reaches along all four sides of its box, and lacks only what furniture would hide. */
    private static boolean isBox(Geometry floor) {
        Geometry box = floor.getEnvelope();
        if (floor.getArea() < 0.6 * box.getArea()) {
            return false;
        }
        Geometry grown = floor.buffer(2 * WOBBLE, 2);
        return Shapes.legs(Shapes.lines(box).getFirst()).stream()
                        .allMatch(side -> OverlayNGRobust.overlay(
                                                grown,
                                                Shapes.line(List.of(side.from(), side.to())),
                                                OverlayNG.INTERSECTION)
                                        .getLength()
                                >= (floor.getArea() < 0.9 * box.getArea() ? 0.4 : 0.2) * side.length())
                && OverlayNGRobust.overlay(box, floor, OverlayNG.DIFFERENCE)
                        .buffer(-FURNITURE, 2)
                        .isEmpty()
                && box.getArea() - floor.convexHull().getArea() < Math.min(4, 0.18 * box.getArea());
    }

    /** Sides that are nearly level or upright become so. */
    private static List<Point> squared(List<Point> ring) {
        List<Point> corners = new ArrayList<>(ring.subList(1, ring.size()));
        for (int i = 0; i < corners.size(); i++) {
            int next = (i + 1) % corners.size();
            Point from = corners.get(i);
            Point to = corners.get(next);
            Point middle = new Segment(from, to).at(0.5);
            double across = Math.abs(to.x() - from.x());
            double down = Math.abs(to.y() - from.y());
            if (Math.min(across, down) <= Math.min(2 * WOBBLE, NEARLY_STRAIGHT * Math.max(across, down))) {
                corners.set(i, across < down ? new Point(middle.x(), from.y()) : new Point(from.x(), middle.y()));
                corners.set(next, across < down ? new Point(middle.x(), to.y()) : new Point(to.x(), middle.y()));
            }
        }
        corners.add(corners.getFirst());
        return corners;
    }
}
