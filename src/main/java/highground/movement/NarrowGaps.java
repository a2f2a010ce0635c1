package highground.movement;

import highground.board.Layout;
import highground.board.Wall;
import highground.geometry.Block;
import highground.geometry.Cell;
import highground.geometry.Facing;
import highground.geometry.Point;
import highground.geometry.Segment;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The gaps beside walls off the grid that are too narrow for a figure of one size (B3, B13). Each is closed by a short
 * line across it, after which the figure's center may go wherever it crosses no line.
 */
final class NarrowGaps {
    /** In cells. The rule asks that half a cell can be walked, and that less than a third cannot. */
    private static final double NARROWEST = 1.0 / 3;

    /** What a large figure's opening may lack of its own width, for walls that were traced by hand. */
    private static final double SLACK = 0.05;

    /** A cell with more walls beside it than this is a scribble, and the rest are not looked at. */
    private static final int MOST_WALLS = 600;

    private final int size;

    /** By the cell of the wall's end that they start from. */
    private final Map<Cell, List<Segment>> lines;

    private NarrowGaps(int size, Map<Cell, List<Segment>> lines) {
        this.size = size;
        this.lines = lines;
    }

    static NarrowGaps of(Layout layout, int size) {
        NarrowGaps narrowGaps = new NarrowGaps(size, new HashMap<>());
        narrowGaps.find(layout, layout.board().walls(), layout.board().block());
        return narrowGaps;
    }

    /** For a layout whose barriers differ only within the block. */
    NarrowGaps patched(Layout layout, Block changed) {
        Block ends = changed.grown(size + 1);
        NarrowGaps narrowGaps = new NarrowGaps(size, new HashMap<>(lines));
        narrowGaps.lines.keySet().removeIf(ends::contains);
        narrowGaps.find(layout, layout.board().wallsNear(ends.grown(size + 1)), ends);
        return narrowGaps;
    }

    /** Every line that touches these cells, and some that only lie near. */
    List<Segment> near(Block cells) {
        Block starts = cells.grown(size);
        List<Segment> near = new ArrayList<>();
        for (Cell cell : starts.columns() * starts.rows() > lines.size() ? lines.keySet() : starts.cells()) {
            if (starts.contains(cell)) {
                near.addAll(lines.getOrDefault(cell, List.of()));
            }
        }
        return near;
    }

    /** The narrowest place between two walls is always at the end of one. */
    private void find(Layout layout, List<Wall> walls, Block within) {
        if (walls.stream().allMatch(Wall::isGridEdge)) {
            return;
        }
        Block map = layout.board().block();
        Map<Cell, Map<Point, Boolean>> ends = new HashMap<>();
        for (Wall wall : walls) {
            for (Point end : List.of(wall.line().from(), wall.line().to())) {
                Cell cell = map.nearest(end.cell());
                if (layout.stopsMovement(wall)
                        && within.contains(cell)
                        && map.grown(1).contains(end.cell())) {
                    ends.computeIfAbsent(cell, _ -> new LinkedHashMap<>())
                            .merge(end, wall.isGridEdge(), Boolean::logicalAnd);
                }
            }
        }
        ends.forEach((cell, points) -> close(layout, cell, points));
    }

    /** @param ends each with whether it belongs to grid edges alone */
    private void close(Layout layout, Cell cell, Map<Point, Boolean> ends) {
        double narrowest = size == 1 ? NARROWEST : size - SLACK;
        List<Wall> near = layout.board().wallsNear(Block.square(cell, 1).grown(size)).stream()
                .filter(wall -> wall.line().passesWithin(cell.center(), narrowest + 0.75))
                .limit(MOST_WALLS)
                .toList();
        List<Wall> barriers = Stream.concat(
                        near.stream().filter(layout::stopsMovement),
                        edges(layout.board().block()).map(edge -> new Wall(edge, Wall.Kind.WALL)))
                .toList();
        List<Point> doorways = size == 1
                ? near.stream()
                        .filter(wall -> isNarrowDoorway(layout, wall))
                        .map(door -> door.line().at(0.5))
                        .toList()
                : List.of();
        List<Segment> found = new ArrayList<>();
        ends.forEach((end, onGrid) -> {
            // A farther wall in the same direction is itself closed off from the nearer one.
            Map<Facing, Segment> nearest = new EnumMap<>(Facing.class);
            for (Wall other : barriers) {
                if (other.line().passesWithin(end, narrowest)
                        && !other.line().passesWithin(end, Segment.TOUCH)
                        && !(onGrid && other.isGridEdge())) {
                    Segment across = new Segment(end, other.line().nearestTo(end));
                    nearest.merge(
                            Facing.toward(end, across.to()),
                            across,
                            (one, two) -> one.length() <= two.length() ? one : two);
                }
            }
            nearest.values().stream()
                    .filter(across -> doorways.stream().noneMatch(middle -> across.distanceTo(middle) < narrowest / 2))
                    .forEach(found::add);
        });
        if (!found.isEmpty()) {
            lines.put(cell, List.copyOf(found));
        }
    }

    /** Any open door can be walked, even one that is no wider than a crack. */
    static boolean isNarrowDoorway(Layout layout, Wall wall) {
        return wall.isDoor() && !layout.stopsMovement(wall) && wall.line().length() < 0.55;
    }

    static Stream<Segment> edges(Block block) {
        return Stream.of(
                Segment.of(block.x(), block.y(), block.right(), block.y()),
                Segment.of(block.right(), block.y(), block.right(), block.bottom()),
                Segment.of(block.x(), block.bottom(), block.right(), block.bottom()),
                Segment.of(block.x(), block.y(), block.x(), block.bottom()));
    }
}
