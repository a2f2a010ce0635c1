package highground.board;

import highground.geometry.Block;
import highground.geometry.Cell;
import highground.geometry.Point;
import highground.geometry.Segment;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** Gives a cell whose center a wall runs through to the roomier side of that wall (B3). */
final class CellCenters {
    /** In cells: how near to the center counts as through it, and how far the middle then steps aside. */
    private static final double THROUGH = 0.005;

    private static final double ASIDE = 0.03;

    private static final int RAYS = 16;

    private final WallIndex walls;
    private final Block map;
    private final BitSet struck = new BitSet();
    private final Map<Cell, Point> shifted = new ConcurrentHashMap<>();

    CellCenters(List<Wall> all, WallIndex walls, Block map) {
        this.walls = walls;
        this.map = map;
        all.stream().filter(wall -> !wall.isGridEdge()).forEach(wall -> strike(wall.line()));
    }

    /** Walks the wall's longer axis, so that each row or column has one center to try. */
    private void strike(Segment line) {
        Block span = line.block().within(map);
        double dx = line.to().x() - line.from().x();
        double dy = line.to().y() - line.from().y();
        boolean wide = Math.abs(dx) >= Math.abs(dy);
        for (int i = 0; i < (wide ? span.columns() : span.rows()) && line.length() > 0; i++) {
            double along = wide
                    ? (span.x() + i + 0.5 - line.from().x()) / dx
                    : (span.y() + i + 0.5 - line.from().y()) / dy;
            Cell cell = line.at(Math.clamp(along, 0, 1)).cell();
            if (map.contains(cell) && line.distanceTo(cell.center()) < THROUGH) {
                struck.set(cell.y() * map.columns() + cell.x());
            }
        }
    }

    void follow(Board whole) {
        struck.stream()
                .mapToObj(bit -> new Cell(bit % map.columns(), bit / map.columns()))
                .forEach(cell -> shifted.put(cell, whole.middle(cell)));
    }

    Point of(Cell cell) {
        return map.contains(cell) && struck.get(cell.y() * map.columns() + cell.x())
                ? shifted.computeIfAbsent(cell.flat(), this::shift)
                : cell.center();
    }

    private Point shift(Cell cell) {
        Point center = cell.center();
        List<Double> spokes = new ArrayList<>();
        List<Segment> around = new ArrayList<>();
        for (Wall wall : walls.near(Block.square(cell, 1).grown(Board.ROOM))) {
            if (wall.line().distanceTo(center) >= THROUGH) {
                around.add(wall.line());
                continue;
            }
            Stream.of(wall.line().from(), wall.line().to())
                    .filter(end -> end.distanceTo(center) > 2 * THROUGH)
                    .forEach(end -> spokes.add(Math.atan2(end.y() - center.y(), end.x() - center.x())));
        }
        Collections.sort(spokes);
        double heading = 0;
        double most = -1;
        for (int i = 0; i < spokes.size(); i++) {
            double from = spokes.get(i);
            double to = i + 1 < spokes.size() ? spokes.get(i + 1) : spokes.getFirst() + 2 * Math.PI;
            double middle = (from + to) / 2;
            // Sides that are alike go the same way all along a wall, or its cells could not be walked in a row.
            double room = room(center, from, to, around) + 0.001 * (2 - Math.sin(middle) - 0.4 * Math.cos(middle));
            if (room > most) {
                most = room;
                heading = middle;
            }
        }
        return center.plus(ASIDE * Math.cos(heading), ASIDE * Math.sin(heading));
    }

    /** Roughly the open area between two headings. */
    private double room(Point center, double from, double to, List<Segment> around) {
        int rays = (int) Math.ceil(RAYS * (to - from) / (2 * Math.PI) - 0.01);
        double area = 0;
        for (int ray = 0; ray < rays; ray++) {
            double heading = from + (to - from) * (ray + 0.5) / rays;
            Segment line =
                    new Segment(center, center.plus(Board.ROOM * Math.cos(heading), Board.ROOM * Math.sin(heading)));
            double free = Math.min(
                    share(center.x(), line.to().x(), map.columns()),
                    share(center.y(), line.to().y(), map.rows()));
            for (Segment wall : around) {
                double start = wall.offset(center);
                double end = wall.offset(line.to());
                if (start * end < 0 && line.offset(wall.from()) * line.offset(wall.to()) <= 0) {
                    free = Math.min(free, start / (start - end));
                }
            }
            area += free * free * (to - from) / rays;
        }
        return area;
    }

    /** How much of the way lies on the map. */
    private static double share(double from, double to, int size) {
        return to >= 0 && to <= size ? 1 : (Math.clamp(to, 0, size) - from) / (to - from);
    }
}
