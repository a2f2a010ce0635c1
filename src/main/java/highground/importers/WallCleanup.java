package highground.importers;

import highground.board.Board;
import highground.board.Doors;
import highground.board.Layout;
import highground.board.Wall;
import highground.forms.Refusal;
import highground.geometry.Point;
import highground.geometry.Segment;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Turns a file's raw segments into a board's walls: clipped to the map, without doubles, and open at every doorway. */
public final class WallCleanup {
    public static final int MAX_DOORWAYS = 5_000;
    /** In cells. Door-frame art doubles a door about this far off. */
    private static final double SAME_DOORWAY = 0.15;
    /** In cells. A wall this near to a doorway, and along it, would block it. */
    private static final double IN_DOORWAY = 0.1;

    private static final double PARALLEL = Math.cos(Math.toRadians(15));
    private static final double GRAZE = 0.01;

    private final Board ground;
    private final Set<Wall> walls = new LinkedHashSet<>();
    private final List<Wall> doorways = new ArrayList<>();
    private final Map<Segment, Doors.State> states = new HashMap<>();
    private int outside;

    public WallCleanup(Board ground) {
        this.ground = ground;
    }

    public void wall(Segment line, Wall.Kind kind) {
        wall(new Wall(line, kind));
    }

    public void wall(Wall wall) {
        clipped(wall.line()).map(wall::withLine).ifPresent(walls::add);
        checkCount(walls.size());
    }

    /** A door or window, for which any wall in its way is cut. */
    public void doorway(Segment line, Wall.Kind kind, Doors.State state) {
        doorway(new Wall(line, kind), state);
    }

    public void doorway(Wall raw, Doors.State state) {
        clipped(raw.line()).ifPresent(inside -> {
            Wall doorway = raw.withLine(inside);
            Optional<Wall> twin = doorways.stream()
                    .filter(other -> coincide(other.line(), inside))
                    .findFirst();
            if (twin.isPresent() && (twin.get().isDoor() || !doorway.isDoor())) {
                return;
            }
            twin.ifPresent(doorways::remove);
            doorways.add(doorway);
            if (doorway.isDoor() && state != Doors.State.CLOSED) {
                states.put(inside, state);
            }
        });
        if (doorways.size() > MAX_DOORWAYS) {
            throw tooMany(MAX_DOORWAYS, "door");
        }
    }

    public Layout layout(ImportReport report) {
        report.leftOut(outside, "piece", " of wall or door that lay outside the picture.");
        Board index = ground.withWalls(doorways);
        Set<Wall> all = new LinkedHashSet<>();
        for (Wall wall : walls) {
            List<Segment> pieces = List.of(wall.line());
            for (Wall doorway : index.wallsNear(wall.line().block().grown(1))) {
                pieces = pieces.stream()
                        .flatMap(piece -> cut(piece, doorway.line()))
                        .toList();
            }
            pieces.forEach(piece -> all.add(wall.withLine(piece)));
            checkCount(all.size() + doorways.size());
        }
        all.addAll(doorways);
        Set<Segment> openSecrets = doorways.stream()
                .filter(door -> door.kind() == Wall.Kind.SECRET)
                .map(Wall::line)
                .filter(line -> states.get(line) == Doors.State.OPEN)
                .collect(Collectors.toSet());
        return new Layout(ground.withWalls(List.copyOf(all)), new Doors(states, openSecrets));
    }

    private static void checkCount(int count) {
        if (count > Board.MAX_WALLS) {
            throw tooMany(Board.MAX_WALLS, "wall");
        }
    }

    private static Refusal tooMany(int limit, String thing) {
        return new Refusal("It has more than the limit of " + ImportReport.counted(limit, thing) + ".");
    }

    private Optional<Segment> clipped(Segment raw) {
        Segment line = new Segment(rounded(raw.from()), rounded(raw.to()));
        if (line.length() == 0) {
            return Optional.empty();
        }
        Span inside = new Span(0, 1)
                .within(line.from().x(), line.to().x(), ground.columns())
                .within(line.from().y(), line.to().y(), ground.rows());
        if (inside.start() < inside.end()) {
            Segment kept = new Segment(onMap(line.at(inside.start())), onMap(line.at(inside.end())));
            if (kept.length() > 0) {
                return Optional.of(kept);
            }
        }
        outside++;
        return Optional.empty();
    }

    /** A stretch of a line, in fractions of its length. */
    private record Span(double start, double end) {
        /** The part in which a measure that runs evenly from one value to another lies between 0 and the limit. */
        Span within(double from, double to, double limit) {
            if (from == to) {
                return from >= 0 && from <= limit ? this : new Span(1, 0);
            }
            double atZero = -from / (to - from);
            double atLimit = (limit - from) / (to - from);
            return new Span(Math.max(start, Math.min(atZero, atLimit)), Math.min(end, Math.max(atZero, atLimit)));
        }
    }

    private Point onMap(Point point) {
        return rounded(new Point(Math.clamp(point.x(), 0, ground.columns()), Math.clamp(point.y(), 0, ground.rows())));
    }

    /** Ends that differ only by a program's rounding meet again, and saved files stay readable. */
    private static Point rounded(Point point) {
        return new Point(Math.rint(point.x() * 1e4) / 1e4, Math.rint(point.y() * 1e4) / 1e4);
    }

    private static boolean coincide(Segment one, Segment other) {
        double near = Math.min(SAME_DOORWAY, one.length() / 4);
        return (one.from().distanceTo(other.from()) < near && one.to().distanceTo(other.to()) < near)
                || (one.from().distanceTo(other.to()) < near && one.to().distanceTo(other.from()) < near);
    }

    private Stream<Segment> cut(Segment wall, Segment doorway) {
        double from = doorway.along(wall.from());
        double to = doorway.along(wall.to());
        Span overlap = new Span(0, 1).within(from, to, 1);
        if (Math.abs(to - from) * doorway.length() < PARALLEL * wall.length()
                || (overlap.end() - overlap.start()) * wall.length() < GRAZE) {
            return Stream.of(wall);
        }
        Point start = rounded(wall.at(overlap.start()));
        Point end = rounded(wall.at(overlap.end()));
        if (Math.max(doorway.distanceTo(start), doorway.distanceTo(end)) > IN_DOORWAY) {
            return Stream.of(wall);
        }
        return Stream.of(
                        new Segment(wall.from(), start),
                        jamb(start, doorway),
                        jamb(end, doorway),
                        new Segment(end, wall.to()))
                .filter(piece -> piece.length() > 0);
    }

    /** Joins a cut end to the doorway's, so that no crack is left to see through. Empty for a cut in midway. */
    private static Segment jamb(Point cut, Segment doorway) {
        double along = doorway.along(cut);
        boolean atAnEnd = Math.min(along, 1 - along) * doorway.length() < GRAZE;
        return new Segment(cut, !atAnEnd ? cut : along < 0.5 ? doorway.from() : doorway.to());
    }
}
