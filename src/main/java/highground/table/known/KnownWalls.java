package highground.table.known;

import highground.board.Board;
import highground.board.Wall;
import highground.geometry.Cell;
import highground.geometry.CellSet;
import highground.geometry.Meters;
import highground.geometry.Point;
import highground.geometry.Segment;
import highground.sight.Outline;
import highground.sight.Outlines;
import highground.sight.WallFaces;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * The pieces of wall that the players have seen, in a form that depends on nothing else: pieces in one line are joined,
 * and order, direction and ids are not the map's. So a secret door is no seam, and a wall ends where the fog begins.
 */
final class KnownWalls {
    /** The last digits of a point cut from a wall would tell of that wall's unseen ends. */
    private static final double GRAIN = 1e8;

    /** An endless straight line of one kind of wall. */
    private record Line(Wall.Kind kind, Meters height, long heading, long offset) {
        static final Comparator<Line> ORDER = Comparator.comparing(Line::kind)
                .thenComparing(Line::height)
                .thenComparingLong(Line::heading)
                .thenComparingLong(Line::offset);
    }

    private record Run(double from, double to, Wall wall) {}

    private static final Comparator<Segment> BY_PLACE = Comparator.<Segment>comparingDouble(
                    door -> door.from().x())
            .thenComparingDouble(door -> door.from().y())
            .thenComparingDouble(door -> door.to().x())
            .thenComparingDouble(door -> door.to().y());

    private final Board truth;
    private final Map<Cell, List<WallFaces.Face>> faces = new HashMap<>();
    private final Map<Line, List<Run>> lines = new TreeMap<>(Line.ORDER);
    private final Map<Segment, Wall> doors = new TreeMap<>(BY_PLACE);
    private final List<Outline> outlines;
    private final Set<WallFaces.Face> outlineFaces = new LinkedHashSet<>();
    private CellSet examined = CellSet.NONE;
    private Optional<CellSet> shown = Optional.of(CellSet.NONE);
    private Set<Segment> found = Set.of();
    private List<Wall> walls = List.of();

    KnownWalls(Board truth) {
        this.truth = truth;
        outlines = Outlines.of(truth);
    }

    boolean areThoseOf(Board board) {
        return truth.walls().equals(board.walls()) && truth.block().equals(board.block());
    }

    /**
     * The very same list for as long as nothing in it changes.
     *
     * @param explored nothing where there is no fog
     * @param secretsFound the secret doors to show as doors
     */
    List<Wall> within(Optional<CellSet> explored, Set<Segment> secretsFound) {
        if (explored.equals(shown) && secretsFound.equals(found)) {
            return walls;
        }
        CellSet had = shown.orElse(CellSet.NONE);
        if (shown.isEmpty()
                || !secretsFound.equals(found)
                || !had.minus(explored.orElse(CellSet.NONE)).isEmpty()) {
            had = CellSet.NONE;
            lines.clear();
            doors.clear();
            outlineFaces.clear();
        }
        shown = explored;
        found = secretsFound;
        if (explored.isPresent()) {
            addFacesOf(explored.get().minus(had));
        } else {
            truth.walls().forEach(wall -> add(wall, wall.line()));
        }
        List<Wall> next = new ArrayList<>();
        lines.values().forEach(runs -> runs.forEach(run -> next.add(run.wall)));
        next.addAll(doors.values());
        next.addAll(edgesOfObjects(explored.orElse(CellSet.NONE)));
        if (!next.equals(walls)) {
            walls = List.copyOf(next);
        }
        return walls;
    }

    /** An object that shows has all its edges. Of any other, the seen pieces are plain, so that they outline nothing. */
    private List<Wall> edgesOfObjects(CellSet explored) {
        Set<Wall> whole = outlines.stream()
                .filter(outline -> outline.comesWith(explored))
                .flatMap(outline -> outline.edges().stream())
                .collect(Collectors.toSet());
        List<Wall> edges = new ArrayList<>();
        whole.forEach(edge -> edges.add(new Wall(edge.line(), edge.kind(), edge.height())));
        edges.sort(Comparator.comparing(Wall::line, BY_PLACE).thenComparing(Wall::kind));
        Map<Line, List<Run>> pieces = new TreeMap<>(Line.ORDER);
        for (WallFaces.Face face : outlineFaces) {
            if (!whole.contains(face.wall())) {
                Wall.Kind plain = face.wall().kind() == Wall.Kind.OBJECT ? Wall.Kind.WALL : Wall.Kind.CURTAIN;
                addPiece(pieces, face.wall().withKind(plain), face.part());
            }
        }
        pieces.values().forEach(runs -> runs.forEach(run -> edges.add(run.wall)));
        return edges;
    }

    /** Whether the last answer had this door. */
    boolean hasDoor(Segment door) {
        return doors.containsKey(door);
    }

    private void addFacesOf(CellSet cells) {
        for (Cell cell : cells.cells()) {
            List<WallFaces.Face> seen =
                    examined.contains(cell) ? faces.getOrDefault(cell, List.of()) : WallFaces.from(truth, cell);
            if (!seen.isEmpty()) {
                faces.put(cell, seen);
                seen.forEach(face -> add(face.wall(), face.part()));
            }
        }
        examined = examined.plus(cells);
    }

    private void add(Wall wall, Segment part) {
        Segment whole = wall.line();
        if (wall.isDoor() && (wall.kind() != Wall.Kind.SECRET || found.contains(whole))) {
            // A door is opened by where it hangs, so it stays as it is.
            // Of a gate and a door that hang in one place, the door decides what is seen.
            doors.merge(
                    whole,
                    new Wall(whole, wall.kind() == Wall.Kind.GATE ? Wall.Kind.GATE : Wall.Kind.DOOR, wall.height()),
                    (one, other) -> one.kind() == Wall.Kind.DOOR ? one : other);
        } else if (wall.isOutline()) {
            outlineFaces.add(new WallFaces.Face(wall, part));
        } else {
            addPiece(lines, wall.isDoor() ? wall.withKind(Wall.Kind.WALL) : wall, part);
        }
    }

    private static void addPiece(Map<Line, List<Run>> lines, Wall wall, Segment part) {
        Segment whole = wall.line();
        if (whole.length() < Segment.TOUCH) {
            return;
        }
        double dx = (whole.to().x() - whole.from().x()) / whole.length();
        double dy = (whole.to().y() - whole.from().y()) / whole.length();
        if (dx + Point.ODD * dy < 0) {
            dx = -dx;
            dy = -dy;
        }
        Line line = new Line(wall.kind(), wall.height(), (long) Math.floor(Math.atan2(dy, dx) * 1e6 + Point.ODD), (long)
                Math.floor((dx * whole.from().y() - dy * whole.from().x()) * 1e5 + Point.ODD));
        double start = dx * part.from().x() + dy * part.from().y();
        double end = dx * part.to().x() + dy * part.to().y();
        Point from = part.from().rounded(GRAIN);
        Point to = part.to().rounded(GRAIN);
        Segment piece = start < end ? new Segment(from, to) : new Segment(to, from);
        join(
                lines.computeIfAbsent(line, _ -> new ArrayList<>()),
                new Run(Math.min(start, end), Math.max(start, end), new Wall(piece, wall.kind(), wall.height())));
    }

    /** Keeps the runs of a line apart and in order. */
    private static void join(List<Run> runs, Run added) {
        int place = runs.size();
        while (place > 0 && runs.get(place - 1).to >= added.from - Segment.TOUCH) {
            place--;
        }
        Run joined = added;
        while (place < runs.size() && runs.get(place).from <= joined.to + Segment.TOUCH) {
            Run met = runs.remove(place);
            Run first = met.from <= joined.from ? met : joined;
            Run last = met.to >= joined.to ? met : joined;
            Segment line =
                    new Segment(first.wall.line().from(), last.wall.line().to());
            joined = new Run(first.from, last.to, met.wall.withLine(line));
        }
        runs.add(place, joined);
    }
}
