package highground.sight;

import highground.board.Board;
import highground.board.Layout;
import highground.board.Terrain;
import highground.board.Tile;
import highground.board.Wall;
import highground.geometry.Cell;
import highground.geometry.Meters;
import highground.geometry.Point;
import highground.geometry.Segment;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Predicate;

/** What lies between the middles of two cells: for the eye (B10), for a blow (B9) and for a shot (B11). */
public final class LineOfSight {
    static final double LOW_BARRIER = 1;
    static final double LEVEL = 1e-9;

    private final Layout layout;
    private final Cell from;
    private final Cell to;
    private final Crossings crossings;

    public LineOfSight(Layout layout, Cell from, Cell to) {
        this.layout = layout;
        this.from = from.flat();
        this.to = to.flat();
        Board board = layout.board();
        crossings = new Crossings(board, new Segment(board.middle(this.from), board.middle(this.to)));
    }

    /** Where the line from an eye to a head, both measured from the map's zero, is first cut; nothing if it is clear. */
    public Optional<Point> cut(Meters eye, Meters head) {
        return cut(between(eye, head), layout::stopsSight);
    }

    /** Light takes the way that sight does, but passes one terrain or foliage wall (B20). */
    boolean carriesLight(Meters lamp, Meters head) {
        DoubleUnaryOperator height = between(lamp, head);
        return crossings
                                .barriers(wall -> wall.isOutline() && !crossings.clears(wall, height))
                                .size()
                        <= 1
                && cut(height, wall -> layout.stopsSight(wall) && !wall.isOutline())
                        .isEmpty();
    }

    private static DoubleUnaryOperator between(Meters start, Meters end) {
        return at -> start.value() + (end.value() - start.value()) * at + LEVEL;
    }

    private Optional<Point> cut(DoubleUnaryOperator height, Predicate<Wall> stops) {
        double first = firstBarrier(wall -> stops.test(wall) && !crossings.clears(wall, height))
                .orElse(Double.MAX_VALUE);
        for (Crossings.Passage passage : crossings.passages()) {
            Tile tile = layout.board().tile(passage.cell());
            double top = tile.height().value() + (tile.terrain() == Terrain.LOW_OBSTACLE ? LOW_BARRIER : 0);
            if (!tile.terrain().isHole()
                    && top > Math.min(height.applyAsDouble(passage.enters()), height.applyAsDouble(passage.leaves()))) {
                first = Math.min(first, passage.enters());
            }
        }
        for (double at : crossings.lowWalls()) {
            if (crossings.groundAt(at).value() + LOW_BARRIER > height.applyAsDouble(at)) {
                first = Math.min(first, at);
            }
        }
        return first == Double.MAX_VALUE
                ? Optional.empty()
                : Optional.of(crossings.line().at(first));
    }

    private OptionalDouble firstBarrier(Predicate<Wall> stops) {
        OptionalDouble first = crossings.firstBarrier(stops);
        return first.isPresent() && Doorway.joins(layout, from, to, stops) ? OptionalDouble.empty() : first;
    }

    public boolean stopsBlows(Meters start, Meters end) {
        return firstBarrier(wall -> layout.stopsBlows(wall) && !crossings.clears(wall, between(start, end)))
                .isPresent();
    }

    /** Whether a low barrier lies within so many cells of the far end, and not as near to this one too. */
    public boolean lowBarrierNearEnd(double cells) {
        double near = cells / crossings.line().length() + LEVEL;
        return crossings.lowWalls().stream().anyMatch(at -> 1 - at <= near && at > near)
                || crossings.passages().stream()
                        .filter(passage -> layout.board().tile(passage.cell()).terrain() == Terrain.LOW_OBSTACLE)
                        .anyMatch(passage -> 1 - passage.leaves() <= near && passage.enters() > near);
    }
}
