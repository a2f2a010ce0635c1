package highground.sight;

import highground.board.Beam;
import highground.board.Board;
import highground.board.Layout;
import highground.board.Wall;
import highground.geometry.Block;
import highground.geometry.CellSet;
import highground.geometry.Facing;
import highground.geometry.Point;
import highground.geometry.Polygon;
import highground.geometry.Segment;
import highground.geometry.Template;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The area that a point sees, as a polygon, whatever the heights. It gives fog and lamplight their edges; who sees whom is
 * {@link Vision}'s to say.
 *
 * <p>Each quarter of the circle is worked out by itself. A direction in it is the distance aside per distance ahead, from
 * −1 to 1. Along a wall, the nearness (one over the distance ahead) is a straight line in that direction. So what is seen
 * is the upper envelope of lines, which is merged by halves, and walls may cross.
 */
public final class VisibleArea {
    private static final double THINNEST = 1e-7;

    /** The nearness in the directions from the end of the piece before it to its own end. */
    private record Piece(double end, double middle, double slope) {
        static final Piece OPEN = new Piece(1, 0, 0);

        double nearness(double direction) {
            return middle + slope * direction;
        }
    }

    private VisibleArea() {}

    /** Up to walls, shut doors, solid cells and the map's edge, within a square of so many cells each way. */
    public static Polygon from(Layout layout, Point eye, int cells) {
        return from(layout, eye, cells, Set.of());
    }

    /** Light passes the first edge of an object or of foliage that it meets (B20). */
    static Polygon ofLight(Layout layout, Point lamp, int cells) {
        Polygon seen = from(layout, lamp, cells);
        Set<Segment> first = layout.board().wallsNear(seen.block()).stream()
                .filter(Wall::isOutline)
                .map(Wall::line)
                .filter(edge -> seen.contains(new Segment(lamp, edge.at(0.5)).at(0.999)))
                .collect(Collectors.toSet());
        return first.isEmpty() ? seen : from(layout, lamp, cells, first);
    }

    private static Polygon from(Layout layout, Point eye, int cells, Set<Segment> passed) {
        Board board = layout.board();
        Block window = Block.square(eye.cell(), 1).grown(cells).within(board.block());
        List<Segment> screens = screens(layout, window);
        screens.removeAll(passed);
        CellSet solid = board.summary().solid().within(window);
        solid.forEachRun((y, from, to) -> {
            for (int x = from; x < to; x++) {
                // Only the sides that face the eye.
                int dx = Integer.signum(eye.cell().x() - x);
                int dy = Integer.signum(eye.cell().y() - y);
                if (!solid.contains(x + dx, y)) {
                    screens.add(Segment.of(x + Math.max(0, dx), y, x + Math.max(0, dx), y + 1));
                }
                if (!solid.contains(x, y + dy)) {
                    screens.add(Segment.of(x, y + Math.max(0, dy), x + 1, y + Math.max(0, dy)));
                }
            }
        });
        return among(screens, eye, window);
    }

    /** The part of an eye's area that lies within so many cells of it. */
    static Polygon within(Polygon area, Point eye, double cells) {
        List<Segment> screens = new ArrayList<>(area.edges());
        screens.addAll(new Polygon(new Template(Template.Shape.CIRCLE, new Segment(eye, eye.plus(cells, 0))).outline())
                .edges());
        return among(screens, eye, area.block().grown(1));
    }

    /** The part of a lamp's area that its cone takes in. */
    public static Polygon within(Polygon area, Point lamp, Beam cone) {
        List<Segment> screens = new ArrayList<>(area.edges());
        // A small shield closes all other directions.
        double step = (360 - cone.angle()) / 4;
        for (int i = 0; i < 4; i++) {
            double from = cone.angle() / 2 + i * step;
            screens.add(new Segment(cone.ahead(lamp, 0.03, from), cone.ahead(lamp, 0.03, from + step)));
        }
        return among(screens, lamp, area.block().grown(1));
    }

    /** The walls that stop sight on these cells. The list may be added to. */
    static List<Segment> screens(Layout layout, Block cells) {
        List<Segment> screens = new ArrayList<>();
        for (Wall wall : layout.board().wallsNear(cells)) {
            if (layout.stopsSight(wall) && !WallFaces.within(wall.line(), cells).isEmpty()) {
                screens.add(wall.line());
            }
        }
        return screens;
    }

    /** Clockwise. The eye lies inside the window. */
    static Polygon among(List<Segment> screens, Point eye, Block window) {
        List<Segment> all = new ArrayList<>(screens);
        all.addAll(Polygon.of(window).edges());
        List<Point> ring = new ArrayList<>();
        for (Facing way : List.of(Facing.E, Facing.S, Facing.W, Facing.N)) {
            List<List<Piece>> outlines = new ArrayList<>();
            all.forEach(screen -> addOutline(outlines, screen, eye, way));
            double start = -1;
            for (Piece piece : nearest(outlines)) {
                if (piece.end - start > THINNEST) {
                    ring.add(point(eye, way, piece, start));
                    ring.add(point(eye, way, piece, piece.end));
                }
                start = piece.end;
            }
        }
        return Polygon.simplified(ring);
    }

    private static Point point(Point eye, Facing way, Piece piece, double direction) {
        double ahead = 1 / piece.nearness(direction);
        return eye.plus(ahead * (way.dx() - direction * way.dy()), ahead * (way.dy() + direction * way.dx()));
    }

    private static void addOutline(List<List<Piece>> outlines, Segment screen, Point eye, Facing way) {
        Segment moved = screen.plus(-eye.x(), -eye.y());
        Segment turned = new Segment(turned(moved.from(), way), turned(moved.to(), way));
        Point a = turned.from();
        Point b = turned.to();
        double area = a.x() * b.y() - b.x() * a.y();
        SegmentPart part =
                SegmentPart.WHOLE.notBelowZero(a.x() - a.y(), b.x() - b.y()).notBelowZero(a.x() + a.y(), b.x() + b.y());
        if (part.isEmpty() || Math.abs(area) < THINNEST) {
            return;
        }
        double one = direction(turned.at(part.from()));
        double other = direction(turned.at(part.to()));
        outlines.add(List.of(
                new Piece(Math.min(one, other), 0, 0),
                new Piece(Math.max(one, other), (b.y() - a.y()) / area, (a.x() - b.x()) / area),
                Piece.OPEN));
    }

    /** With x ahead and y aside. */
    private static Point turned(Point point, Facing way) {
        return new Point(point.x() * way.dx() + point.y() * way.dy(), point.y() * way.dx() - point.x() * way.dy());
    }

    private static double direction(Point point) {
        return Math.clamp(point.y() / point.x(), -1, 1);
    }

    private static List<Piece> nearest(List<List<Piece>> outlines) {
        if (outlines.size() == 1) {
            return outlines.getFirst();
        }
        List<Piece> some = nearest(outlines.subList(0, outlines.size() / 2));
        List<Piece> others = nearest(outlines.subList(outlines.size() / 2, outlines.size()));
        List<Piece> merged = new ArrayList<>();
        double start = -1;
        for (int i = 0, j = 0; i < some.size() && j < others.size(); ) {
            Piece one = some.get(i);
            Piece other = others.get(j);
            double end = Math.min(one.end, other.end);
            double leadAtStart = one.nearness(start) - other.nearness(start);
            double leadAtEnd = one.nearness(end) - other.nearness(end);
            if (leadAtStart * leadAtEnd < 0) {
                extend(
                        merged,
                        leadAtStart > 0 ? one : other,
                        start + (end - start) * leadAtStart / (leadAtStart - leadAtEnd));
                extend(merged, leadAtEnd > 0 ? one : other, end);
            } else if (end > start) {
                extend(merged, leadAtStart + leadAtEnd > 0 ? one : other, end);
            }
            start = end;
            i += one.end == end ? 1 : 0;
            j += other.end == end ? 1 : 0;
        }
        return merged;
    }

    private static void extend(List<Piece> outline, Piece line, double end) {
        if (!outline.isEmpty() && outline.getLast().middle == line.middle && outline.getLast().slope == line.slope) {
            outline.removeLast();
        }
        outline.add(new Piece(end, line.middle, line.slope));
    }
}
