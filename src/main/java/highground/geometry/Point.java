package highground.geometry;

/** A free position, in cells. */
public record Point(double x, double y) {
    /** Rounding happens at this odd fraction, which no coordinate that a person typed lies on. */
    public static final double ODD = 0.381966;

    public Point {
        // Turns -0.0 into 0.0, which a record would otherwise tell apart.
        x += 0.0;
        y += 0.0;
    }

    public Cell cell() {
        return new Cell((int) Math.floor(x), (int) Math.floor(y));
    }

    public Point plus(double dx, double dy) {
        return new Point(x + dx, y + dy);
    }

    /** To one of so many steps in a cell, so that one point comes out equal however it was worked out. */
    public Point rounded(double steps) {
        return new Point(Math.floor(x * steps + ODD) / steps, Math.floor(y * steps + ODD) / steps);
    }

    public double distanceTo(Point other) {
        double dx = other.x - x;
        double dy = other.y - y;
        return Math.sqrt(dx * dx + dy * dy);
    }
}
