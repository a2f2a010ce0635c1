package highground.sight;

import highground.board.Board;
import highground.board.Terrain;
import highground.board.Wall;
import highground.geometry.Cell;
import highground.geometry.Meters;
import highground.geometry.Point;
import highground.geometry.Segment;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Predicate;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/** What the line between two points of the map passes, seen from above. Places on it are fractions of its length. */
final class Crossings {
    private static final double SAME = 1e-9;

    /** A cell that the line runs through, other than those at its ends. */
    record Passage(Cell cell, double enters, double leaves) {}

    /** A stretch over which barriers meet the line from the left, from the right, or both. */
    private record Contact(double from, double to, boolean left, boolean right) {}

    private final Board board;
    private final Segment line;
    private final double touch;
    private final List<Passage> passages = new ArrayList<>();
    private final List<Contact> solidCorners = new ArrayList<>();
    private @Nullable List<Wall> near;
    private double leavesFirst = 1;
    private final double entersLast;

    Crossings(Board board, Segment line) {
        this.board = board;
        this.line = line;
        Cell from = line.from().cell();
        Cell to = line.to().cell();
        int across = Math.abs(to.x() - from.x());
        int down = Math.abs(to.y() - from.y());
        int dx = Integer.signum(to.x() - from.x());
        int dy = Integer.signum(to.y() - from.y());
        double wide = Math.abs(line.to().x() - line.from().x());
        double tall = Math.abs(line.to().y() - line.from().y());
        double firstAcross = 0.5 - dx * (line.from().x() - from.center().x());
        double firstDown = 0.5 - dy * (line.from().y() - from.center().y());
        touch = Segment.TOUCH * line.length();
        Cell cell = from;
        double entered = 0;
        for (int x = 0, y = 0; x < across || y < down; ) {
            // Which side of the next corner the line passes; zero for right through it.
            double miss = (x + firstAcross) * tall - (y + firstDown) * wide;
            int order = y == down ? -1 : x == across ? 1 : Math.abs(miss) < touch ? 0 : miss < 0 ? -1 : 1;
            double leaves = order <= 0 ? (x + firstAcross) / wide : (y + firstDown) / tall;
            if (!cell.equals(from)) {
                passages.add(new Passage(cell, entered, leaves));
            } else {
                leavesFirst = leaves;
            }
            if (order == 0) {
                graze(cell.plus(dx, 0), leaves);
                graze(cell.plus(0, dy), leaves);
            }
            cell = cell.plus(order <= 0 ? dx : 0, order >= 0 ? dy : 0);
            x += order <= 0 ? 1 : 0;
            y += order >= 0 ? 1 : 0;
            entered = leaves;
        }
        entersLast = entered;
    }

    private void graze(Cell cell, double at) {
        if (board.tile(cell).terrain() == Terrain.SOLID) {
            int side = side(cell.center());
            solidCorners.add(new Contact(at, at, side < 0, side > 0));
        }
    }

    Segment line() {
        return line;
    }

    List<Passage> passages() {
        return passages;
    }

    /** With the cells at its ends. */
    List<Passage> allPassages() {
        List<Passage> all = new ArrayList<>(passages.size() + 2);
        all.add(new Passage(line.from().cell(), 0, leavesFirst));
        all.addAll(passages);
        if (leavesFirst < 1) {
            all.add(new Passage(line.to().cell(), entersLast, 1));
        }
        return all;
    }

    /** The higher of the cells on either side of a place on the line. */
    Meters groundAt(double at) {
        Cell before = board.block().nearest(line.at(at - 1e-6).cell());
        Cell after = board.block().nearest(line.at(at + 1e-6).cell());
        return Collections.max(
                List.of(board.tile(before).height(), board.tile(after).height()));
    }

    /** Whether the line passes above the wall's top. Takes how high the line is at each place, over the floor's base. */
    boolean clears(Wall wall, DoubleUnaryOperator height) {
        if (!wall.hasTop()) {
            return false;
        }
        double start = wall.line().offset(line.from());
        double end = wall.line().offset(line.to());
        DoubleStream places = Math.abs(start - end) < SAME
                ? DoubleStream.of(
                        line.along(wall.line().from()), line.along(wall.line().to()))
                : DoubleStream.of(start / (start - end));
        return places.map(at -> Math.clamp(at, 0, 1))
                .allMatch(at -> groundAt(at).plus(wall.height()).value() <= height.applyAsDouble(at));
    }

    /**
     * Where solid cells or the given walls first close the way. Grazing a corner or a wall's end does not, unless
     * something meets it there from the other side.
     */
    OptionalDouble firstBarrier(Predicate<Wall> stops) {
        return barriers(stops).stream().mapToDouble(SegmentPart::from).findFirst();
    }

    /** Every stretch over which they do, in order. */
    List<SegmentPart> barriers(Predicate<Wall> stops) {
        List<Contact> contacts = new ArrayList<>(solidCorners);
        for (Passage passage : passages) {
            if (board.tile(passage.cell).terrain() == Terrain.SOLID) {
                contacts.add(new Contact(passage.enters, passage.leaves - 2 * SAME, true, true));
            }
        }
        contacts.addAll(contacts(stops));
        return closed(contacts);
    }

    /** Every place at which the line crosses low walls. */
    List<Double> lowWalls() {
        return closed(contacts(wall -> wall.kind() == Wall.Kind.LOW)).stream()
                .map(SegmentPart::from)
                .toList();
    }

    private static List<SegmentPart> closed(List<Contact> contacts) {
        contacts.sort(Comparator.comparingDouble(Contact::from));
        List<SegmentPart> places = new ArrayList<>();
        for (int i = 0; i < contacts.size(); ) {
            Contact joined = contacts.get(i++);
            while (i < contacts.size() && contacts.get(i).from <= joined.to + SAME) {
                Contact next = contacts.get(i++);
                joined = new Contact(
                        joined.from,
                        Math.max(joined.to, next.to),
                        joined.left || next.left,
                        joined.right || next.right);
            }
            if (joined.left && joined.right) {
                places.add(new SegmentPart(joined.from, joined.to));
            }
        }
        return places;
    }

    private List<Contact> contacts(Predicate<Wall> counts) {
        List<Contact> contacts = new ArrayList<>();
        if (line.length() == 0) {
            return contacts;
        }
        if (near == null) {
            near = board.wallsNear(line);
        }
        for (Wall wall : near) {
            Segment piece = wall.line();
            int first = side(piece.from());
            int second = side(piece.to());
            if (first * second > 0 || !counts.test(wall)) {
                continue;
            }
            double a = line.along(piece.from());
            double b = line.along(piece.to());
            if (first * second < 0) {
                double offset = line.offset(piece.from());
                a += (b - a) * offset / (offset - line.offset(piece.to()));
                b = a;
            } else if (first != 0) {
                a = b;
            } else if (second != 0) {
                b = a;
            }
            if (Math.max(a, b) >= -SAME && Math.min(a, b) <= 1 + SAME) {
                contacts.add(
                        new Contact(Math.min(a, b), Math.max(a, b), first < 0 || second < 0, first > 0 || second > 0));
            }
        }
        return contacts;
    }

    private int side(Point point) {
        double offset = line.offset(point);
        return Math.abs(offset) < touch ? 0 : offset < 0 ? -1 : 1;
    }
}
