package highground.geometry;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** The area within a ring of points. The last joins the first. */
public record Polygon(List<Point> corners) {
    private static final double GRAIN = 1 << 16;

    /** Takes one row's run of pixels, from the first to just before the last. */
    @FunctionalInterface
    public interface Run {
        void take(int y, int from, int to);
    }

    public static Polygon of(Block cells) {
        return new Polygon(List.of(
                new Point(cells.x(), cells.y()),
                new Point(cells.right(), cells.y()),
                new Point(cells.right(), cells.bottom()),
                new Point(cells.x(), cells.bottom())));
    }

    /** Without the corners that lie in line with their neighbors. It may have none left. */
    public static Polygon simplified(List<Point> ring) {
        List<Point> kept = new ArrayList<>();
        for (Point next : ring) {
            while (kept.size() > 1 && inLine(kept.get(kept.size() - 2), kept.getLast(), next)) {
                kept.removeLast();
            }
            kept.add(next);
        }
        while (kept.size() > 2) {
            if (inLine(kept.get(kept.size() - 2), kept.getLast(), kept.getFirst())) {
                kept.removeLast();
            } else if (inLine(kept.getLast(), kept.getFirst(), kept.get(1))) {
                kept.removeFirst();
            } else {
                return new Polygon(List.copyOf(kept));
            }
        }
        return new Polygon(List.of());
    }

    /** Without the last digits, and from its top left corner on. So equal shapes come out equal, however they were worked out. */
    public Polygon rounded() {
        Point[] ring = new Point[corners.size()];
        int first = 0;
        for (int i = 0; i < ring.length; i++) {
            ring[i] = corners.get(i).rounded(GRAIN);
            if (ring[i].y() < ring[first].y() || (ring[i].y() == ring[first].y() && ring[i].x() < ring[first].x())) {
                first = i;
            }
        }
        Collections.rotate(Arrays.asList(ring), -first);
        return new Polygon(List.of(ring));
    }

    private static boolean inLine(Point a, Point b, Point c) {
        return Math.abs(new Segment(a, c).offset(b)) < 1e-5;
    }

    public boolean isEmpty() {
        return corners.isEmpty();
    }

    public List<Segment> edges() {
        return IntStream.range(0, corners.size())
                .mapToObj(i -> new Segment(corners.get(i), corners.get((i + 1) % corners.size())))
                .toList();
    }

    /** The part of it that lies on the cells. */
    public Polygon within(Block cells) {
        List<Point> ring = cut(corners, 0, 1, cells.y());
        ring = cut(ring, 0, -1, -cells.bottom());
        ring = cut(ring, 1, 0, cells.x());
        return simplified(cut(ring, -1, 0, -cells.right()));
    }

    /** Keeps the side on which {@code perX * x + perY * y} is at least the limit. */
    private static List<Point> cut(List<Point> ring, int perX, int perY, int limit) {
        if (ring.isEmpty()) {
            return ring;
        }
        List<Point> kept = new ArrayList<>(ring.size() + 2);
        Point from = ring.getLast();
        double before = perX * from.x() + perY * from.y() - limit;
        for (int i = 0; i < ring.size(); i++) {
            Point to = ring.get(i);
            double after = perX * to.x() + perY * to.y() - limit;
            if ((before < 0) != (after < 0)) {
                kept.add(new Segment(from, to).at(before / (before - after)));
            }
            if (after >= 0) {
                kept.add(to);
            }
            from = to;
            before = after;
        }
        return kept;
    }

    /** Finds the pixels of a window whose centers lie inside, at so many pixels to a cell. */
    public void scan(double scale, Block window, Run run) {
        double[] crossings = new double[corners.size()];
        double top = Double.MAX_VALUE;
        double bottom = -Double.MAX_VALUE;
        for (Point corner : corners) {
            top = Math.min(top, corner.y());
            bottom = Math.max(bottom, corner.y());
        }
        for (int row = (int) Math.max(window.y(), top * scale - 1);
                row < Math.min(window.bottom(), bottom * scale);
                row++) {
            double y = (row + 0.5) / scale;
            int count = 0;
            Point last = corners.getLast();
            for (int i = 0; i < crossings.length; i++) {
                Point next = corners.get(i);
                if ((last.y() > y) != (next.y() > y)) {
                    crossings[count++] = last.x() + (next.x() - last.x()) * (y - last.y()) / (next.y() - last.y());
                }
                last = next;
            }
            Arrays.sort(crossings, 0, count);
            for (int i = 0; i < count; i += 2) {
                int from = Math.max(window.x(), (int) Math.ceil(crossings[i] * scale - 0.5));
                int to = Math.min(window.right(), (int) Math.ceil(crossings[i + 1] * scale - 0.5));
                if (from < to) {
                    run.take(row, from, to);
                }
            }
        }
    }

    /** The cells whose centers lie inside. */
    public CellSet cells() {
        Block box = block();
        return CellSet.ofRuns(box, run -> scan(1, box, run));
    }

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
        return Math.abs(signedArea());
    }

    /** As seen on the map. Shapes that all run this way can be filled as one. */
    public Polygon clockwise() {
        return signedArea() < 0 ? new Polygon(corners.reversed()) : this;
    }

    private double signedArea() {
        double twice = 0;
        Point last = corners.getLast();
        for (Point next : corners) {
            twice += new Segment(corners.getFirst(), last).offset(next);
            last = next;
        }
        return twice / 2;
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
