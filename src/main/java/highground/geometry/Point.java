package highground.geometry;

/** A free position, in cells. */
public record Point(double x, double y) {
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

    public double distanceTo(Point other) {
        double dx = other.x - x;
        double dy = other.y - y;
        return Math.sqrt(dx * dx + dy * dy);
    }
}
