package highground.importers.watabou;

import highground.board.Wall;
import highground.forms.Refusal;
import highground.geometry.Block;
import highground.geometry.Cell;
import highground.geometry.Point;
import highground.geometry.Segment;
import highground.importers.ImportReport;
import highground.importers.JsonPart;
import highground.importers.PicturePlacement;
import highground.importers.WallCleanup;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.IntPredicate;

/** The rooms and passages of a One Page Dungeon, moved so that the smallest x and y are 0, and the walls round them. */
final class WatabouFloor {
    private static final int MAX_ROOMS = 10_000;
    private static final int CHORDS = 5;

    private final Block bounds;
    private final BitSet floor = new BitSet();
    private final BitSet curved = new BitSet();
    private final List<Block> rotundas = new ArrayList<>();

    WatabouFloor(List<JsonPart> rects) {
        Refusal.unless(!rects.isEmpty(), "The dungeon has no rooms.");
        Refusal.unless(
                rects.size() <= MAX_ROOMS,
                "It has more than the limit of " + ImportReport.counted(MAX_ROOMS, "room") + ".");
        bounds = rects.stream().map(WatabouFloor::block).reduce(Block::union).orElseThrow();
        PicturePlacement.checkSize(bounds.columns(), bounds.rows());
        for (JsonPart rect : rects) {
            Block room = placed(rect);
            for (int y = room.y(); y < room.bottom(); y++) {
                floor.set(index(room.x(), y), index(room.right(), y));
            }
        }
        rects.stream()
                .filter(rect -> rect.get("rotunda").flag(false))
                .map(this::placed)
                .distinct()
                .forEach(this::round);
    }

    private static Block block(JsonPart rect) {
        Cell corner = rect.cell();
        rect.get("w").positive();
        rect.get("h").positive();
        return new Block(
                corner.x(), corner.y(), rect.get("w").whole(), rect.get("h").whole());
    }

    private Block placed(JsonPart rect) {
        Block room = block(rect);
        return new Block(room.x() - bounds.x(), room.y() - bounds.y(), room.columns(), room.rows());
    }

    /** A room stays square if a way leads out of it anywhere but at the middle of a side, as the curve would bar it. */
    private void round(Block room) {
        int half = room.columns() / 2;
        if (room.columns() != room.rows() || room.columns() % 2 == 0 || half < 1 || half > 15) {
            return;
        }
        for (int i = 0; i < room.columns(); i++) {
            if (i != half
                    && (isFloor(room.x() + i, room.y() - 1)
                            || isFloor(room.x() + i, room.bottom())
                            || isFloor(room.x() - 1, room.y() + i)
                            || isFloor(room.right(), room.y() + i))) {
                return;
            }
        }
        rotundas.add(room);
        Cell middle = new Cell(room.x() + half, room.y() + half);
        for (Cell cell : room.cells()) {
            floor.set(index(cell.x(), cell.y()), cell.center().distanceTo(middle.center()) < half + 0.5);
            curved.set(index(cell.x(), cell.y()), cell.x() != middle.x() && cell.y() != middle.y());
        }
    }

    int columns() {
        return bounds.columns();
    }

    int rows() {
        return bounds.rows();
    }

    Cell onBoard(Cell cell) {
        return cell.plus(-bounds.x(), -bounds.y());
    }

    Point onBoard(Point point) {
        return point.plus(-bounds.x(), -bounds.y());
    }

    private int index(int x, int y) {
        return y * columns() + x;
    }

    boolean isFloor(int x, int y) {
        return x >= 0 && y >= 0 && x < columns() && y < rows() && floor.get(index(x, y));
    }

    void addWalls(WallCleanup plan) {
        for (int y = 0; y <= rows(); y++) {
            int row = y;
            runs(
                    columns(),
                    x -> walled(x, row - 1, x, row),
                    (from, to) -> plan.wall(Segment.of(from, row, to, row), Wall.Kind.WALL));
        }
        for (int x = 0; x <= columns(); x++) {
            int column = x;
            runs(
                    rows(),
                    y -> walled(column - 1, y, column, y),
                    (from, to) -> plan.wall(Segment.of(column, from, column, to), Wall.Kind.WALL));
        }
        rotundas.forEach(room -> addCurves(room, plan));
    }

    private boolean walled(int x1, int y1, int x2, int y2) {
        return isFloor(x1, y1) != isFloor(x2, y2) && !curved.get(isFloor(x1, y1) ? index(x1, y1) : index(x2, y2));
    }

    private static void runs(int length, IntPredicate walled, BiConsumer<Integer, Integer> run) {
        int start = 0;
        for (int at = 0; at <= length; at++) {
            if (at == length || !walled.test(at)) {
                if (at > start) {
                    run.accept(start, at);
                }
                start = at + 1;
            }
        }
    }

    /** Four arcs, each from the jamb of one side's middle cell to that of the next. */
    private static void addCurves(Block room, WallCleanup plan) {
        double half = room.columns() / 2.0;
        double radius = Math.hypot(half, 0.5);
        double jamb = Math.atan2(0.5, half);
        Point middle = new Point(room.x() + half, room.y() + half);
        for (int quarter = 0; quarter < 4; quarter++) {
            double start = quarter * Math.PI / 2 + jamb;
            double step = (Math.PI / 2 - 2 * jamb) / CHORDS;
            for (int chord = 0; chord < CHORDS; chord++) {
                double from = start + chord * step;
                plan.wall(
                        new Segment(
                                middle.plus(radius * Math.cos(from), radius * Math.sin(from)),
                                middle.plus(radius * Math.cos(from + step), radius * Math.sin(from + step))),
                        Wall.Kind.WALL);
            }
        }
    }
}
