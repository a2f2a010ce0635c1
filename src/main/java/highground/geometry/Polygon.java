package highground.geometry;

import java.util.List;

/** The area within a ring of points. The last joins the first. */
public record Polygon(List<Point> corners) {
    public boolean contains(Point point) {
        boolean inside = false;
        Point last = corners.getLast();
        for (Point next : corners) {
            if ((last.y() > point.y()) != (next.y() > point.y())
                    && point.x() < last.x() + (next.x() - last.x()) * (point.y() - last.y()) / (next.y() - last.y())) {
                inside = !inside;
            }
            last = next;
        }
        return inside;
    }

    public double area() {
        double twice = 0;
        Point last = corners.getLast();
        for (Point next : corners) {
            twice += new Segment(corners.getFirst(), last).offset(next);
            last = next;
        }
        return Math.abs(twice) / 2;
    }

    /** The cells of the smallest box that holds it. */
    public Block block() {
        Block block = Block.EMPTY;
        for (Point corner : corners) {
            block = block.union(Block.square(corner.cell(), 1));
        }
        return block;
    }
}
