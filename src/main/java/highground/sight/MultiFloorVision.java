package highground.sight;

import highground.board.Board;
import highground.board.Floor;
import highground.board.Floors;
import highground.board.HeightSummary;
import highground.geometry.Block;
import highground.geometry.Cell;
import highground.geometry.CellSet;
import highground.geometry.Meters;
import highground.geometry.Point;
import highground.geometry.Segment;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What can be seen on all the floors of a map. An eye's own floor is swept, and the others are tried line by line, but
 * only behind the air that the eye has in view. Every answer has one set of cells for each floor.
 */
public final class MultiFloorVision {
    private static final double HAIR = 1e-6;
    private static final Meters OVER_ALL_GROUND = Meters.of(10_000);

    private static final int MOST_GLANCES = 512;

    private final Floors floors;
    private final Meters head;
    private final IntFunction<Vision> visions;
    private final Map<List<Eye>, Boolean> glances = new HashMap<>();
    private final GroupSight<List<CellSet>> areas = new GroupSight<>(
            eye -> look(eye, nothing(), farthest()),
            each -> withAirAbove(each.stream().reduce(nothing(), MultiFloorVision::joined)));

    public MultiFloorVision(Floors floors, Meters head, IntFunction<Vision> visions) {
        this.floors = floors;
        this.head = head;
        this.visions = visions;
    }

    private List<CellSet> nothing() {
        return Collections.nCopies(floors.count(), CellSet.NONE);
    }

    public boolean sees(Eye eye, Eye other) {
        return eye.at().center().distanceTo(other.at().center()) <= farthest()
                && new Sightline(floors, eye, other).isClear();
    }

    /** As {@link #sees}, for the few lines that every step asks about again. */
    public synchronized boolean stillSees(Eye eye, Eye other) {
        if (glances.size() >= MOST_GLANCES) {
            glances.clear();
        }
        return glances.computeIfAbsent(List.of(eye, other), _ -> sees(eye, other));
    }

    /** The cells in which any of the eyes would see someone standing. The same eyes get the very same sets again. */
    public List<CellSet> areas(Set<Eye> eyes) {
        return floors.count() == 1 ? List.of(visions.apply(0).area(eyes)) : areas.of(eyes);
    }

    /**
     * Adds what the eyes see to the known cells. Nothing is remembered.
     *
     * @param explored by floor, the cells that are not worth a line of their own
     */
    public List<CellSet> glimpsed(List<Eye> eyes, List<CellSet> known, IntFunction<CellSet> explored) {
        if (floors.count() == 1) {
            return joined(known, List.of(visions.apply(0).glimpsed(eyes, known.getFirst())));
        }
        List<CellSet> all = known;
        List<CellSet> settled =
                joined(IntStream.range(0, floors.count()).mapToObj(explored).toList(), known);
        for (Eye eye : eyes) {
            all = joined(all, look(eye, settled, farthest()));
        }
        return eyes.isEmpty() ? known : withAirAbove(all);
    }

    private static List<CellSet> joined(List<CellSet> some, List<CellSet> more) {
        return IntStream.range(0, some.size())
                .mapToObj(floor -> some.get(floor).plus(more.get(floor)))
                .toList();
    }

    /** Whoever sees the ground also sees that nothing lies over it. */
    private List<CellSet> withAirAbove(List<CellSet> seen) {
        List<CellSet> all = new ArrayList<>(seen);
        CellSet beneath = CellSet.NONE;
        for (int floor : floors.upward()) {
            beneath = seen.get(floor)
                    .plus(beneath.within(floors.get(floor).board().summary().air()));
            all.set(floor, beneath);
        }
        return List.copyOf(all);
    }

    private int farthest() {
        return Vision.radius(floors.get(0).board());
    }

    /** What one eye sees within so many cells, or one lamp reaches. */
    public List<CellSet> around(Eye eye, int cells) {
        int radius = Math.min(cells, farthest());
        return floors.count() == 1
                ? List.of(visions.apply(0).glimpsed(List.of(eye), CellSet.NONE, radius))
                : look(eye, nothing(), radius);
    }

    private List<CellSet> look(Eye eye, List<CellSet> known, int radius) {
        int own = eye.at().floor();
        Block window = Block.square(eye.at(), 1).grown(radius).within(floors.block());
        Meters roof = floors.above(own).stream()
                .map(floors::get)
                .filter(Floor::isExplored)
                .map(Floor::base)
                .findFirst()
                .orElse(Meters.ENDLESS);
        if (roof.atMost(eye.height())) {
            // From a bank or on the wing, the eye is above its own floor's walls.
            return IntStream.range(0, floors.count())
                    .mapToObj(floor -> tried(
                            eye, floor, window, (x, y) -> !known.get(floor).contains(x, y)))
                    .toList();
        }
        CellSet near = swept(eye, roof, window, radius);
        CellSet unwalled = unwalled(eye, near, radius);
        return IntStream.range(0, floors.count())
                .mapToObj(floor -> floor == own ? near : beyond(eye, unwalled, floor, window, known.get(floor)))
                .toList();
    }

    /** The columns that no wall hides. A bank may hide who stands behind it, and not who is on the gallery above. */
    private CellSet unwalled(Eye eye, CellSet near, int radius) {
        Floor floor = floors.get(eye.at().floor());
        HeightSummary summary = floor.board().summary();
        Meters tallest = summary.highest().plus(Meters.of(LineOfSight.LOW_BARRIER));
        return tallest.atMost(summary.lowest().plus(head))
                        && floor.base().plus(tallest).atMost(eye.height())
                        && !visions.apply(eye.at().floor()).hasWallTops()
                ? near
                : visions.apply(eye.at().floor())
                        .glimpsed(List.of(new Eye(eye.at().flat(), OVER_ALL_GROUND)), CellSet.NONE, radius);
    }

    /** A sweep knows nothing of other floors, so a head that reaches up among them gets a line of its own. */
    private CellSet swept(Eye eye, Meters roof, Block window, int radius) {
        Floor floor = floors.get(eye.at().floor());
        CellSet swept = visions.apply(eye.at().floor())
                .glimpsed(List.of(new Eye(eye.at().flat(), eye.height().minus(floor.base()))), CellSet.NONE, radius);
        if (floor.base().plus(floor.board().summary().highest()).plus(head).atMost(roof)) {
            return swept;
        }
        return CellSet.where(
                window,
                (x, y) -> floor.height(new Cell(x, y)).plus(head).atMost(roof)
                        ? swept.contains(x, y)
                        : sees(eye, headOn(new Cell(x, y, eye.at().floor()))));
    }

    /** A line to another floor crosses the level between them where that is air, and in view, or at its upper end. */
    private CellSet beyond(Eye eye, CellSet near, int number, Block window, CellSet known) {
        int own = eye.at().floor();
        boolean up = floors.above(own).contains(number);
        Floor gate = floors.get(up ? floors.above(own).getFirst() : own);
        Floor floor = floors.get(number);
        CellSet openings = gate.certain().isPresent()
                ? near.minus(gate.certain().get().minus(gate.board().summary().air()))
                : gate.board().summary().air().within(near);
        if (openings.isEmpty() || !floor.isExplored()) {
            return CellSet.NONE;
        }
        CellSet mouth = openings.grown();
        Point from = eye.at().center();
        ToDoubleFunction<Meters> share =
                ground -> gate.base().minus(eye.height()).value()
                        / ground.plus(head).minus(eye.height()).value();
        HeightSummary summary = floor.board().summary();
        Block behind = Stream.of(summary.lowest(), summary.highest())
                .map(ground -> share.applyAsDouble(floor.base().plus(ground)))
                .map(at -> behind(from, mouth.block(), at, window)
                        .union(steep(eye, up ? 1 - at : at).within(window)))
                .reduce(Block.EMPTY, Block::union);
        return tried(eye, number, behind, (x, y) -> {
            if (known.contains(x, y)) {
                return false;
            }
            Cell cell = new Cell(x, y);
            double at = share.applyAsDouble(floor.height(cell));
            if (!(at > 0 && at <= 1) || (up ? 1 - at : at) * eye.at().stepsTo(cell) <= 0.5 + HAIR) {
                return true;
            }
            Point crossing = new Segment(from, cell.center()).at(at);
            return mouth.contains(crossing.cell()) && isOpenAt(gate, crossing);
        });
    }

    /** Whether a line can cross the floor's base there. The very edge of an opening counts. */
    private static boolean isOpenAt(Floor floor, Point point) {
        Block cells = Block.spanning(
                        point.plus(-HAIR, -HAIR).cell(), point.plus(HAIR, HAIR).cell())
                .within(floor.board().block());
        for (int y = cells.y(); y < cells.bottom(); y++) {
            for (int x = cells.x(); x < cells.right(); x++) {
                if (!floor.hasSurface(x, y) || floor.board().tile(x, y).height().ticks() < 0) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Where the lines end that are still in the cell of their upper end after that share of their way. */
    private static Block steep(Eye eye, double share) {
        return Block.square(eye.at(), 1).grown(share > 0 ? (int) Math.min(Board.MAX_SIDE, 0.5 / share + HAIR) : 0);
    }

    /** Where the lines end that pass through the block at that share of their way. */
    private static Block behind(Point from, Block mouth, double share, Block window) {
        return share > 0.001 && share <= 1
                ? Block.spanning(
                                new Segment(from, new Point(mouth.x(), mouth.y()))
                                        .at(1 / share)
                                        .cell(),
                                new Segment(from, new Point(mouth.right(), mouth.bottom()))
                                        .at(1 / share)
                                        .cell())
                        .within(window)
                : window;
    }

    private CellSet tried(Eye eye, int number, Block cells, CellSet.Test wanted) {
        Floor floor = floors.get(number);
        return CellSet.where(
                cells,
                (x, y) -> floor.hasSurface(x, y) && wanted.holds(x, y) && sees(eye, headOn(new Cell(x, y, number))));
    }

    /** That of someone who stands there. */
    public Eye headOn(Cell cell) {
        return new Eye(cell, floors.head(cell, floors.height(cell), head));
    }
}
