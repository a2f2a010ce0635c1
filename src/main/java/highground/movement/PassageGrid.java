package highground.movement;

import highground.board.Board;
import highground.board.Layout;
import highground.board.Wall;
import highground.geometry.Block;
import highground.geometry.Cell;
import highground.geometry.Point;
import highground.geometry.Segment;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Points a quarter of a cell apart, and which of them the center of a figure can pass between. A quarter is fine enough
 * that every passage of half a cell holds an unbroken line of them. Each point belongs to the nearest cell whose middle it
 * sees, or to none, as in a narrow passage that misses every center.
 *
 * <p>All places here are shifted so that a large figure's center lies on the center of its top left cell. Squares are
 * worked out when first asked for.
 */
final class PassageGrid {
    static final int FINE = 4;

    /** The farthest that a point may be from the middle of its cell. */
    static final double YARD = 1.2;

    private static final double DOORWAY = 0.45;

    /** A flood moves on from the squares that it needed, so a large map need not keep them all. */
    private static final int MOST_KEPT = 16_384;

    /** A point, in quarters of a cell. */
    record Spot(int x, int y) {
        Point point() {
            return new Point((double) x / FINE, (double) y / FINE);
        }
    }

    /**
     * The points of one cell's square, row by row.
     *
     * @param barriers all that lie in this square and the eight around it
     * @param doorways the middles of the narrow open doors there
     */
    private record Square(List<Segment> barriers, List<Point> doorways, BitSet roomy, List<Optional<Cell>> owners) {}

    private static final Square OFF_THE_MAP =
            new Square(List.of(), List.of(), new BitSet(), Collections.nCopies(FINE * FINE, Optional.empty()));

    private final Layout layout;
    private final StepGrid grid;
    private final NarrowGaps narrowGaps;
    private final double back;
    private final AtomicInteger surveyed = new AtomicInteger();

    /** How clear of walls a large figure's center keeps. */
    private final double girth;

    /** Row by row, each made when first needed. Two threads may work out the same square, to no harm. */
    private final AtomicReferenceArray<@Nullable AtomicReferenceArray<@Nullable Square>> squares;

    PassageGrid(Layout layout, StepGrid grid, NarrowGaps narrowGaps) {
        this.layout = layout;
        this.grid = grid;
        this.narrowGaps = narrowGaps;
        squares = new AtomicReferenceArray<>(grid.rows);
        back = -(grid.size() - 1) / 2.0;
        girth = grid.size() == 1 ? 0 : grid.size() / 2.0 - 0.2;
    }

    Point middle(Cell cell) {
        return grid.size() == 1 ? layout.board().middle(cell) : cell.center();
    }

    Point onMap(Point shifted) {
        return shifted.plus(-back, -back);
    }

    Optional<Cell> owner(Spot spot) {
        return square(spot).owners.get(index(spot));
    }

    /** Whether the figure can go straight from a point that it can reach to one close by. */
    boolean linked(Spot from, Spot to) {
        return square(to).roomy.get(index(to)) && clear(square(from).barriers, new Segment(from.point(), to.point()));
    }

    /** The middles of the narrow doors that the point stands before. They may be too narrow to hold a point of their own. */
    List<Point> doorwaysAt(Spot spot) {
        Square square = square(spot);
        return square.doorways.isEmpty()
                ? List.of()
                : square.doorways.stream()
                        .filter(door -> door.distanceTo(spot.point()) <= DOORWAY
                                && clear(square.barriers, new Segment(spot.point(), door)))
                        .toList();
    }

    /** Whether the figure can go straight along a line of any length, without brushing a wall. */
    boolean roomAlong(Segment line) {
        double margin = Math.max(0.04, girth * 0.75);
        int pieces = (int) Math.ceil(line.length());
        for (int piece = 0; piece < pieces; piece++) {
            for (Segment barrier : square(line.at((piece + 0.5) / pieces).cell()).barriers) {
                if (barrier.passesWithin(line, margin)) {
                    return false;
                }
            }
        }
        return true;
    }

    private static int index(Spot spot) {
        return Math.floorMod(spot.y, FINE) * FINE + Math.floorMod(spot.x, FINE);
    }

    private Square square(Spot spot) {
        return square(new Cell(Math.floorDiv(spot.x, FINE), Math.floorDiv(spot.y, FINE)));
    }

    private Square square(Cell cell) {
        if (!layout.board().contains(cell)) {
            return OFF_THE_MAP;
        }
        AtomicReferenceArray<@Nullable Square> row = squares.get(cell.y());
        if (row == null) {
            row = new AtomicReferenceArray<>(grid.columns);
            squares.set(cell.y(), row);
        }
        Square square = row.get(cell.x());
        if (square == null) {
            square = survey(cell);
            row.set(cell.x(), square);
            if (surveyed.incrementAndGet() % MOST_KEPT == 0) {
                IntStream.range(0, squares.length()).forEach(y -> squares.set(y, null));
            }
        }
        return square;
    }

    private Square survey(Cell cell) {
        Block around = Block.square(cell, grid.size()).grown(2);
        List<Wall> walls = layout.board().wallsNear(around);
        List<Segment> barriers = new ArrayList<>();
        for (Wall wall : walls) {
            if (layout.stopsMovement(wall)) {
                addIfNear(barriers, wall.line(), cell);
            }
        }
        impassable(around).forEach(block -> NarrowGaps.edges(block).forEach(edge -> addIfNear(barriers, edge, cell)));
        List<Segment> solid = List.copyOf(barriers);
        narrowGaps.near(Block.square(cell, grid.size()).grown(1)).forEach(crack -> addIfNear(barriers, crack, cell));
        List<Point> doorways = walls.stream()
                .filter(wall -> grid.size() == 1 && NarrowGaps.isNarrowDoorway(layout, wall))
                .map(door -> door.line().at(0.5))
                .toList();
        List<Cell> standable = Block.square(cell, 1).grown(1).cells().stream()
                .filter(grid::fits)
                .toList();
        BitSet roomy = new BitSet();
        List<Optional<Cell>> owners = new ArrayList<>();
        for (int i = 0; i < FINE * FINE; i++) {
            Point point = new Spot(cell.x() * FINE + i % FINE, cell.y() * FINE + i / FINE).point();
            roomy.set(i, girth == 0 || solid.stream().noneMatch(barrier -> barrier.passesWithin(point, girth)));
            owners.add(roomy.get(i) ? nearestInSight(point, standable, barriers) : Optional.empty());
        }
        return new Square(barriers, doorways, roomy, owners);
    }

    private void addIfNear(List<Segment> barriers, Segment line, Cell cell) {
        Segment shifted = line.plus(back, back);
        if (shifted.passesWithin(cell.center(), Math.max(YARD, girth + 0.5) + 0.75)) {
            barriers.add(shifted);
        }
    }

    /** The map itself, and every cell that cannot be entered: their outlines bar the way. */
    private List<Block> impassable(Block around) {
        Board board = layout.board();
        List<Block> blocks =
                new ArrayList<>(board.block().contains(around.grown(1)) ? List.of() : List.of(board.block()));
        Block cells = around.within(board.block());
        for (int y = cells.y(); y < cells.bottom(); y++) {
            for (int x = cells.x(); x < cells.right(); x++) {
                if (!board.tile(x, y).terrain().passable()) {
                    blocks.add(new Block(x, y, 1, 1));
                }
            }
        }
        return blocks;
    }

    private Optional<Cell> nearestInSight(Point point, List<Cell> cells, List<Segment> barriers) {
        Cell own = point.cell();
        if (cells.contains(own) && clear(barriers, new Segment(middle(own), point))) {
            return Optional.of(own);
        }
        Cell nearest = null;
        double least = YARD * YARD;
        for (Cell cell : cells) {
            double dx = cell.x() + 0.5 - point.x();
            double dy = cell.y() + 0.5 - point.y();
            if (dx * dx + dy * dy < least && clear(barriers, new Segment(middle(cell), point))) {
                nearest = cell;
                least = dx * dx + dy * dy;
            }
        }
        return Optional.ofNullable(nearest);
    }

    private static boolean clear(List<Segment> barriers, Segment line) {
        for (Segment barrier : barriers) {
            if (barrier.touches(line)) {
                return false;
            }
        }
        return true;
    }
}
