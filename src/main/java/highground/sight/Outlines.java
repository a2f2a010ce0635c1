package highground.sight;

import highground.board.Board;
import highground.board.Wall;
import highground.geometry.Block;
import highground.geometry.Point;
import highground.geometry.Polygon;
import highground.geometry.Segment;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** Joins the edges of objects and foliage into outlines. What might be a room or a building gets none. */
public final class Outlines {
    /** In cells. */
    private static final int WIDEST = 16;

    private static final double WIDEST_GAP = 3;
    private static final double LEAST_AREA = 0.001;

    /** Less wall than this, in cells, is only a corner that a pillar stands on. */
    private static final double LEAST_BUILDING = 3;

    private static final double PACE = 0.25;

    /** Nothing here follows the order of the map's walls, so the players' copy gives the same outlines. */
    private static final Comparator<Point> BY_PLACE =
            Comparator.<Point>comparingDouble(point -> point.x() + 0.0).thenComparingDouble(point -> point.y() + 0.0);

    private final Board board;
    private final Map<Point, List<Wall>> joints = new TreeMap<>(BY_PLACE);

    private Outlines(Board board) {
        this.board = board;
        for (Wall wall : board.walls()) {
            if (wall.isOutline() && wall.line().length() > 0) {
                joints.computeIfAbsent(wall.line().from(), _ -> new ArrayList<>())
                        .add(wall);
                joints.computeIfAbsent(wall.line().to(), _ -> new ArrayList<>()).add(wall);
            }
        }
    }

    public static List<Outline> of(Board board) {
        return new Outlines(board).all();
    }

    private List<Outline> all() {
        List<Outline> outlines = new ArrayList<>();
        Set<Point> done = new TreeSet<>(BY_PLACE);
        for (Point westmost : joints.keySet()) {
            if (done.add(westmost)) {
                List<Point> joined = new ArrayList<>(List.of(westmost));
                for (int i = 0; i < joined.size(); i++) {
                    neighbors(joined.get(i)).stream().filter(done::add).forEach(joined::add);
                }
                outline(joined).ifPresent(outlines::add);
            }
        }
        return outlines;
    }

    private List<Wall> edgesAt(Point joint) {
        return joints.getOrDefault(joint, List.of());
    }

    /** The other ends of the edges that meet here, in the order of their headings. */
    private List<Point> neighbors(Point joint) {
        return edgesAt(joint).stream()
                .map(Wall::line)
                .map(line -> BY_PLACE.compare(line.from(), joint) == 0 ? line.to() : line.from())
                .map(end -> end.plus(0, 0))
                .distinct()
                .sorted(Comparator.<Point>comparingDouble(end -> Math.atan2(end.y() - joint.y(), end.x() - joint.x()))
                        .thenComparing(BY_PLACE))
                .toList();
    }

    private Optional<Outline> outline(List<Point> joined) {
        Block block = new Polygon(joined).block();
        if (Math.max(block.columns(), block.rows()) > WIDEST) {
            return Optional.empty();
        }
        Set<Wall> edges = new LinkedHashSet<>();
        Map<Point, List<Point>> ways = new HashMap<>();
        for (Point joint : joined) {
            edges.addAll(edgesAt(joint));
            ways.put(joint.plus(0, 0), neighbors(joint));
        }
        double length = edges.stream().mapToDouble(edge -> edge.line().length()).sum();
        List<Point> ring = roundTheOutside(joined.getFirst().plus(0, 0), ways);
        List<Point> ends = ring.stream()
                .filter(joint -> ways.getOrDefault(joint, List.of()).size() == 1)
                .toList();
        // A chain that nearly meets itself is closed across the gap. The ring ran out along it and back.
        if (ends.size() == 2
                && new Polygon(ring).area() < LEAST_AREA
                && ends.getFirst().distanceTo(ends.getLast()) <= Math.min(WIDEST_GAP, length / 2)) {
            ring = ring.subList(ring.indexOf(ends.getFirst()), ring.indexOf(ends.getLast()) + 1);
        }
        Polygon shape = new Polygon(List.copyOf(ring));
        return shape.area() < LEAST_AREA || wallWithin(shape) > Math.max(LEAST_BUILDING, length / 2)
                ? Optional.empty()
                : Optional.of(new Outline(board, List.copyOf(edges), shape));
    }

    /** Taking the next edge in turn at every joint keeps the outside on one hand. */
    private static List<Point> roundTheOutside(Point westmost, Map<Point, List<Point>> ways) {
        List<Point> ring = new ArrayList<>();
        Point second = ways.getOrDefault(westmost, List.of()).getFirst();
        Point from = westmost;
        Point to = second;
        do {
            ring.add(from);
            List<Point> onward = ways.getOrDefault(to, List.of());
            Point next = onward.get((onward.indexOf(from) + 1) % onward.size());
            from = to;
            to = next;
        } while (!from.equals(westmost) || !to.equals(second));
        return ring;
    }

    /** Roughly how long the walls inside are. Foundry's maps outline roofs, whose picture here is of the rooms. */
    private double wallWithin(Polygon shape) {
        double within = 0;
        for (Wall wall : board.wallsNear(shape.block())) {
            Segment line = wall.line();
            if (WallFaces.isScreen(wall) && !wall.isOutline()) {
                int paces = (int) Math.ceil(Math.min(line.length(), 2 * Board.MAX_SIDE) / PACE);
                for (int i = 0; i < paces; i++) {
                    within += shape.contains(line.at((i + 0.5) / paces)) ? line.length() / paces : 0;
                }
            }
        }
        return within;
    }
}
