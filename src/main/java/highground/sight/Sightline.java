package highground.sight;

import highground.board.Floor;
import highground.board.Floors;
import highground.board.HeightSummary;
import highground.board.Terrain;
import highground.board.Wall;
import highground.geometry.Cell;
import highground.geometry.Meters;
import highground.geometry.Point;
import highground.geometry.Segment;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** The line from an eye to a head through a map's floors (B17). On a map of one floor it is a {@link LineOfSight}. */
public final class Sightline {
    private static final double CLEAR = Double.MAX_VALUE;
    private static final double LEVEL = LineOfSight.LEVEL;

    /** In meters. More than a stretch's ends differ by, when the line is walked from its other end. */
    private static final double HAIR = 1e-5;

    private final Floors floors;
    private final Eye from;
    private final Eye to;
    private final Segment line;

    /** Where the line is, against a floor's body. */
    private enum Side {
        OVER,
        UNDER,
        THROUGH,
        NEITHER
    }

    public Sightline(Floors floors, Eye from, Eye to) {
        this.floors = floors;
        this.from = from;
        this.to = to;
        line = new Segment(middle(from.at()), middle(to.at()));
    }

    private Point middle(Cell cell) {
        return floors.get(cell.floor()).board().middle(cell);
    }

    /** Where it is first cut, seen from above; nothing if it is clear. */
    public Optional<Point> cut() {
        if (floors.count() == 1) {
            return flat().cut(from.height(), to.height());
        }
        double first = CLEAR;
        for (int floor = 0; floor < floors.count(); floor++) {
            if (meets(floor)) {
                Crossings crossings = new Crossings(floors.get(floor).board(), line);
                first = Math.min(
                        first,
                        Math.min(
                                barrier(floor, crossings, floors.get(floor).layout()::stopsSight),
                                Math.min(lowWall(floor, crossings), ground(floor, crossings))));
            }
        }
        return first == CLEAR ? Optional.empty() : Optional.of(line.at(first));
    }

    /** Quicker than {@link #cut} when it is not: the ground is asked before the walls. */
    boolean isClear() {
        if (floors.count() == 1) {
            return cut().isEmpty();
        }
        for (int floor : floors.upward().reversed()) {
            if (meets(floor)) {
                Crossings crossings = new Crossings(floors.get(floor).board(), line);
                if (ground(floor, crossings) != CLEAR
                        || barrier(floor, crossings, floors.get(floor).layout()::stopsSight) != CLEAR
                        || lowWall(floor, crossings) != CLEAR) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Whether a wall, a window or a solid cell lies between. */
    public boolean stopsBlows() {
        return floors.count() == 1
                ? flat().stopsBlows(from.height(), to.height())
                : IntStream.range(0, floors.count())
                        .filter(this::meets)
                        .anyMatch(floor -> barrier(
                                        floor,
                                        new Crossings(floors.get(floor).board(), line),
                                        floors.get(floor).layout()::stopsBlows)
                                != CLEAR);
    }

    /** As {@link LineOfSight#lowBarrierNearEnd}, on the floor of the far end. */
    public boolean lowBarrierNearEnd(double cells) {
        return flat().lowBarrierNearEnd(cells);
    }

    private LineOfSight flat() {
        return new LineOfSight(floors.get(to.at().floor()).layout(), from.at(), to.at());
    }

    private double height(double at) {
        return from.height().value() + (to.height().value() - from.height().value()) * at;
    }

    private double lowest(double start, double end) {
        return Math.min(height(start), height(end));
    }

    private double highest(double start, double end) {
        return Math.max(height(start), height(end));
    }

    /** Whether anything of the floor is at a height that the line has. */
    private boolean meets(int number) {
        Floor floor = floors.get(number);
        HeightSummary summary = floor.board().summary();
        Meters top = floor.base().plus(summary.highest());
        return floor.isExplored()
                && highest(0, 1) >= floor.base().plus(summary.lowest()).value()
                && lowest(0, 1) < Math.max(floors.wallTop(number, top).value(), top.value() + LineOfSight.LOW_BARRIER);
    }

    private double barrier(int number, Crossings crossings, Predicate<Wall> stops) {
        Floor floor = floors.get(number);
        DoubleUnaryOperator overBase = at -> height(at) + LEVEL - floor.base().value();
        for (SegmentPart part : crossings.barriers(wall -> stops.test(wall) && !crossings.clears(wall, overBase))) {
            Meters ground = floor.base().plus(crossings.groundAt((part.from() + part.to()) / 2));
            if (highest(part.from(), part.to()) >= Math.min(floor.base().value(), ground.value()) - HAIR
                    && lowest(part.from(), part.to())
                            < floors.wallTop(number, ground).value() + HAIR) {
                return isOn(number)
                                && Doorway.joins(
                                        floor.layout(),
                                        from.at().flat(),
                                        to.at().flat(),
                                        stops)
                        ? CLEAR
                        : part.from();
            }
        }
        return CLEAR;
    }

    private double lowWall(int number, Crossings crossings) {
        for (double at : crossings.lowWalls()) {
            double over = height(at)
                    + LEVEL
                    - floors.get(number).base().plus(crossings.groundAt(at)).value();
            if (over < LineOfSight.LOW_BARRIER && (over >= 0 || isOn(number))) {
                return at;
            }
        }
        return CLEAR;
    }

    private boolean isOn(int floor) {
        return from.at().floor() == floor && to.at().floor() == floor;
    }

    /** The line passes through a floor within a cell, or by changing sides from one cell to the next. */
    private double ground(int number, Crossings crossings) {
        Side last = Side.NEITHER;
        for (Crossings.Passage passage : crossings.allPassages()) {
            Side side = side(number, passage);
            if (side == Side.THROUGH
                    || (side == Side.UNDER && isOn(number))
                    || (side != last && side != Side.NEITHER && last != Side.NEITHER)) {
                return passage.enters();
            }
            last = side;
        }
        return CLEAR;
    }

    private Side side(int number, Crossings.Passage passage) {
        Floor floor = floors.get(number);
        Cell cell = passage.cell();
        Terrain terrain = floor.board().tile(cell).terrain();
        if (!floor.hasSurface(cell) || (terrain == Terrain.PIT && isOn(number))) {
            return Side.NEITHER;
        }
        boolean atStart = from.at().equals(cell.on(number));
        if (atStart || to.at().equals(cell.on(number))) {
            Eye own = atStart ? from : to;
            Eye other = atStart ? to : from;
            if (!floor.hasSurface(other.at()) || floor.height(other.at()).atMost(other.height())) {
                return own.height().atMost(other.height()) ? Side.OVER : Side.NEITHER;
            }
        }
        double top = floor.height(cell).value() + (terrain == Terrain.LOW_OBSTACLE ? LineOfSight.LOW_BARRIER : 0);
        if (lowest(passage.enters(), passage.leaves()) >= top - LEVEL) {
            return Side.OVER;
        }
        return highest(passage.enters(), passage.leaves())
                        <= floor.underside(cell).value() + LEVEL
                ? Side.UNDER
                : Side.THROUGH;
    }
}
