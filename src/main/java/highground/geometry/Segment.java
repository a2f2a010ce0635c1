package highground.geometry;

/** A straight piece of line. */
public record Segment(Point from, Point to) {
    /** Imported coordinates carry rounding noise; anything nearer than this, in cells, touches. */
    public static final double TOUCH = 1e-7;

    public static Segment of(double x1, double y1, double x2, double y2) {
        return new Segment(new Point(x1, y1), new Point(x2, y2));
    }

    public static Segment between(Cell from, Cell to) {
        return new Segment(from.center(), to.center());
    }

    public double length() {
        return from.distanceTo(to);
    }

    /** The point at a fraction of the way along. */
    public Point at(double fraction) {
        return from.plus((to.x() - from.x()) * fraction, (to.y() - from.y()) * fraction);
    }

    /** The fraction of the way along at which the point lies abreast; below 0 or above 1 past the ends. */
    public double along(Point point) {
        double dx = to.x() - from.x();
        double dy = to.y() - from.y();
        double squared = dx * dx + dy * dy;
        return squared == 0 ? 0 : ((point.x() - from.x()) * dx + (point.y() - from.y()) * dy) / squared;
    }

    /** Positive on one side of the line and negative on the other; its size is the distance times the length. */
    public double offset(Point point) {
        return (to.x() - from.x()) * (point.y() - from.y()) - (to.y() - from.y()) * (point.x() - from.x());
    }

    public Point nearestTo(Point point) {
        return at(Math.clamp(along(point), 0, 1));
    }

    public double distanceTo(Point point) {
        return nearestTo(point).distanceTo(point);
    }

    /** Cheaper than {@link #distanceTo}. */
    public boolean passesWithin(Point point, double distance) {
        Point nearest = nearestTo(point);
        double dx = nearest.x() - point.x();
        double dy = nearest.y() - point.y();
        return dx * dx + dy * dy < distance * distance;
    }

    public boolean passesWithin(Segment other, double distance) {
        return passesWithin(other.from, distance)
                || passesWithin(other.to, distance)
                || other.passesWithin(from, distance)
                || other.passesWithin(to, distance)
                || touches(other);
    }

    public Segment plus(double dx, double dy) {
        return new Segment(from.plus(dx, dy), to.plus(dx, dy));
    }

    /** Whether the two cross or only meet. */
    public boolean touches(Segment other) {
        if (liesAside(other) || other.liesAside(this)) {
            return false;
        }
        if (offset(other.from) * offset(other.to) < 0 && other.offset(from) * other.offset(to) < 0) {
            return true;
        }
        return distanceTo(other.from) < TOUCH
                || distanceTo(other.to) < TOUCH
                || other.distanceTo(from) < TOUCH
                || other.distanceTo(to) < TOUCH;
    }

    /** Whether all of the other lies clearly on one side of this one's line. It spares the roots of most distances. */
    private boolean liesAside(Segment other) {
        double margin = 2 * TOUCH * (Math.abs(to.x() - from.x()) + Math.abs(to.y() - from.y()));
        double first = offset(other.from);
        double second = offset(other.to);
        return (first > margin && second > margin) || (first < -margin && second < -margin);
    }

    /** The cells of the smallest box that holds it. */
    public Block block() {
        return Block.spanning(from.cell(), to.cell());
    }
}
