package highground.movement;

import highground.board.Board;
import highground.board.BoardRules;
import highground.board.Floor;
import highground.board.Floors;
import highground.board.Layout;
import highground.board.Link;
import highground.geometry.Cell;
import highground.geometry.Facing;
import highground.geometry.Meters;
import highground.geometry.Segment;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Joins the grids of a map's floors into one, in which the ways between floors are extra edges (B16). */
public final class StackedFloors {
    private static final int NO_SURFACE = Integer.MIN_VALUE;
    private static final int LADDER = 2;
    private static final List<Facing> ONWARD = List.of(Facing.E, Facing.SE, Facing.S, Facing.SW);

    private final Floors floors;
    private final List<StepGrid> grids;
    private final BoardRules rules;
    private final StepGrid first;
    private final CellIndex places;
    private final int sheet;
    private final int[] steps;
    private final short[] levels;

    /** The height of each cell's surface. */
    private final int[] surfaces;

    private final Map<Cell, List<Leg>> between = new HashMap<>();

    private StackedFloors(Floors floors, List<StepGrid> grids, BoardRules rules) {
        this.floors = floors;
        this.grids = grids;
        this.rules = rules;
        first = grids.getFirst();
        places = new CellIndex(first.columns, first.rows, grids.size(), null);
        sheet = first.columns * first.rows;
        steps = new int[sheet * grids.size()];
        levels = new short[steps.length];
        surfaces = new int[steps.length];
        for (int floor = 0; floor < grids.size(); floor++) {
            System.arraycopy(grids.get(floor).steps, 0, steps, floor * sheet, sheet);
            System.arraycopy(grids.get(floor).levels, 0, levels, floor * sheet, sheet);
            survey(floors.get(floor), floor * sheet);
        }
    }

    /** Takes one grid for each floor, all for figures of one size. */
    public static StepGrid of(Floors floors, List<StepGrid> grids, BoardRules rules) {
        StackedFloors stackedFloors = new StackedFloors(floors, grids, rules);
        stackedFloors.joinColumns();
        for (Link link : floors.links()) {
            stackedFloors.join(link);
            stackedFloors.join(link.reversed());
        }
        return new StepGrid(
                stackedFloors.first,
                stackedFloors.places,
                stackedFloors.steps,
                stackedFloors.levels,
                stackedFloors::waysFrom);
    }

    private void survey(Floor floor, int start) {
        Board board = floor.board();
        int base = floor.base().ticks();
        for (int y = 0, cell = start; y < places.rows; y++) {
            for (int x = 0; x < places.columns; x++, cell++) {
                surfaces[cell] =
                        floor.hasSurface(x, y) ? base + board.tile(x, y).level() * (Meters.TICKS / 2) : NO_SURFACE;
            }
        }
    }

    private List<Leg> waysFrom(Cell from) {
        Stream<Leg> squeezes = grids.get(from.floor()).squeezes(from.flat()).stream()
                .map(leg -> new Leg(leg.to().on(from.floor()), leg.cost(), leg.climbs(), leg.bends()))
                .filter(leg -> !isRoofed(from, leg.to()));
        return Stream.concat(squeezes, between.getOrDefault(from, List.of()).stream())
                .toList();
    }

    /** Where two columns have their surfaces at the same heights, each floor keeps to itself. */
    private void joinColumns() {
        for (Facing way : ONWARD) {
            int offset = first.offset(way);
            for (int y = 0; y < places.rows - way.dy(); y++) {
                for (int x = Math.max(0, -way.dx()); x < places.columns - Math.max(0, way.dx()); x++) {
                    int cell = y * places.columns + x;
                    while (cell < surfaces.length && surfaces[cell] == surfaces[cell + offset]) {
                        cell += sheet;
                    }
                    if (cell < surfaces.length) {
                        joinColumns(new Cell(x, y), way);
                    }
                }
            }
        }
    }

    private void joinColumns(Cell column, Facing way) {
        boolean straight = way.dx() == 0 || way.dy() == 0;
        for (int here = 0; here < grids.size(); here++) {
            for (int there = 0; there < grids.size(); there++) {
                Cell from = column.on(here);
                Cell to = column.step(way).on(there);
                if (here == there && isRoofed(from, to)) {
                    steps[places.index(from)] &= ~(1 << way.ordinal());
                    steps[places.index(to)] &= ~(1 << way.opposite().ordinal());
                } else if (here != there && straight && mayStep(from, to)) {
                    addStep(from, to, way);
                    addStep(to, from, way.opposite());
                }
            }
        }
    }

    private int surface(Cell cell) {
        return places.has(cell) ? surfaces[places.index(cell)] : NO_SURFACE;
    }

    /** Whether a ceiling is in the way: a surface over the lower end that is no higher than the upper. */
    private boolean isRoofed(Cell one, Cell other) {
        if (surface(one) == NO_SURFACE || surface(other) == NO_SURFACE || surface(one) == surface(other)) {
            return false;
        }
        Cell lower = surface(one) < surface(other) ? one : other;
        int upper = Math.max(surface(one), surface(other));
        return floors.ceiling(lower, new Meters(surface(lower)))
                .filter(roof -> roof.ticks() <= upper)
                .isPresent();
    }

    private boolean mayStep(Cell one, Cell other) {
        if (surface(one) == NO_SURFACE || surface(other) == NO_SURFACE) {
            return false;
        }
        int rise = Math.abs(surface(one) - surface(other));
        Cell upper = surface(one) > surface(other) ? one : other;
        boolean ordinary = rise <= rules.step().ticks();
        return (ordinary || rise <= rules.climb().ticks())
                && !isRoofed(one, other)
                && (ordinary
                        ? !isWalled(one.floor(), one, other) && !isWalled(other.floor(), one, other)
                        : !isWalled(upper.floor(), one, other));
    }

    private boolean isWalled(int floor, Cell one, Cell other) {
        Layout layout = floors.get(floor).layout();
        Segment step = new Segment(
                floors.get(one.floor()).board().middle(one.flat()),
                floors.get(other.floor()).board().middle(other.flat()));
        return layout.bars(step);
    }

    /** A large figure cannot stand on two floors at once, so it goes over in one stride of its own length. */
    private void addStep(Cell from, Cell to, Facing way) {
        int size = first.size();
        for (int lane = 1; lane < size; lane++) {
            int dx = lane * Math.abs(way.dy());
            int dy = lane * Math.abs(way.dx());
            if (!mayStep(from.plus(dx, dy), to.plus(dx, dy))) {
                return;
            }
        }
        Cell start = from.plus((1 - size) * Math.max(0, way.dx()), (1 - size) * Math.max(0, way.dy()));
        Cell end = start.plus(size * way.dx(), size * way.dy()).on(to.floor());
        int rise = surface(to) - surface(from);
        boolean climbs = rules.isClimb(rise);
        int across =
                (int) (first.straight * rules.price(size, grids.get(end.floor()).isRough(end.flat())));
        add(
                start,
                new Leg(
                        end,
                        new Meters(across + (climbs ? Math.abs(rise) * rules.climbCost() : 0)),
                        climbs,
                        List.of()));
    }

    /** A large figure may take it from wherever it covers one end to wherever it covers the other. */
    private void join(Link link) {
        double rise = Math.abs(
                floors.height(link.to()).minus(floors.height(link.from())).ticks());
        boolean ladder = link.kind() == Link.Kind.LADDER;
        for (Cell start : link.from().cornersOver(first.size())) {
            for (Cell end : link.to().cornersOver(first.size())) {
                double across = start.center().distanceTo(end.center()) * first.straight;
                double length = ladder ? Math.max(LADDER * rise, across) : Math.hypot(across, rise);
                add(
                        start,
                        new Leg(
                                end,
                                new Meters((int) Math.max(first.straight, Math.round(length))),
                                ladder,
                                List.of()));
            }
        }
    }

    private void add(Cell from, Leg leg) {
        if (places.has(from) && grids.get(leg.to().floor()).fits(leg.to().flat())) {
            steps[places.index(from)] |= StepGrid.MAY_SQUEEZE;
            between.computeIfAbsent(from, _ -> new ArrayList<>()).add(leg);
        }
    }
}
