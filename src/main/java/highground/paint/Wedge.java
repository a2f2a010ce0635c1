package highground.paint;

import highground.geometry.Point;
import highground.geometry.Segment;
import java.util.Optional;

/** What lies behind a piece of wall, as seen from a point. */
record Wedge(Edge wall, Edge oneSide, Edge otherSide) {
    /** A line, with the wedge on its positive side. */
    record Edge(double perX, double perY, double atOrigin) {
        static Edge of(Point from, Point to) {
            double length = from.distanceTo(to);
            double perX = (from.y() - to.y()) / length;
            double perY = (to.x() - from.x()) / length;
            return new Edge(perX, perY, -perX * from.x() - perY * from.y());
        }

        /** In cells. */
        double depth(double x, double y) {
            return perX * x + perY * y + atOrigin;
        }
    }

    /** Nothing for a wall that is seen edge on. */
    static Optional<Wedge> behind(Segment wall, Point eye) {
        if (wall.offset(eye) == 0) {
            return Optional.empty();
        }
        Segment turned = wall.offset(eye) < 0 ? wall : new Segment(wall.to(), wall.from());
        return Optional.of(
                new Wedge(Edge.of(turned.from(), turned.to()), Edge.of(turned.from(), eye), Edge.of(eye, turned.to())));
    }

    boolean covers(double x, double y) {
        return wall.depth(x, y) >= -1e-12 && oneSide.depth(x, y) >= -1e-12 && otherSide.depth(x, y) >= -1e-12;
    }

    /** From 0 to 1, with sides that are soft over so many cells. Those of two wedges that touch add up to 1. */
    double shade(double x, double y, double softness) {
        return wall.depth(x, y) < 0
                ? 0
                : Math.max(
                        0,
                        Noise.rise(-softness, softness, oneSide.depth(x, y))
                                + Noise.rise(-softness, softness, otherSide.depth(x, y))
                                - 1);
    }

    /** Whether it may reach within so many cells of the point; with a negative number, whether it covers all within that. */
    boolean nears(Point point, double cells) {
        return wall.depth(point.x(), point.y()) >= -cells
                && oneSide.depth(point.x(), point.y()) >= -cells
                && otherSide.depth(point.x(), point.y()) >= -cells;
    }
}
