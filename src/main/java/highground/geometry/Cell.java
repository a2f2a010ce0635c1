package highground.geometry;

/** One square of the map. */
public record Cell(int x, int y) {
    public Cell step(Facing way) {
        return new Cell(x + way.dx(), y + way.dy());
    }

    public Cell plus(int dx, int dy) {
        return new Cell(x + dx, y + dy);
    }

    public Point center() {
        return new Point(x + 0.5, y + 0.5);
    }

    /** How many king's moves away the other cell is. */
    public int stepsTo(Cell other) {
        return Math.max(Math.abs(x - other.x), Math.abs(y - other.y));
    }
}
