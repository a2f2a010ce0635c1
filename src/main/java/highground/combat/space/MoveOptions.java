package highground.combat.space;

import highground.combat.Arena;
import highground.combat.Encounter;
import highground.combat.figure.Figure;
import highground.combat.figure.Posture;
import highground.combat.game.Allowance;
import highground.combat.game.Passing;
import highground.forms.Refusal;
import highground.geometry.Block;
import highground.geometry.Cell;
import highground.geometry.CellSet;
import highground.geometry.Meters;
import highground.movement.Reach;
import highground.movement.Route;
import highground.movement.StepGrid;
import highground.movement.Threats;
import highground.movement.Walker;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The moves open to one figure, from where it stands or on from its waypoints (B7, B8). A drag and its drop both ask this. */
public final class MoveOptions {
    /** In cells. A flood of a large map is slow, so a drag floods no more of it than it must. */
    private static final List<Integer> RANGES = List.of(24, 96, Integer.MAX_VALUE);

    private final Encounter encounter;
    private final Figure figure;
    private final Allowance allowance;
    private final Walker walker;
    private final List<Figure> others;
    private final Route soFar;
    private final Alternation diagonals;
    private final Threats threats;
    private @Nullable Reach inAllowance;
    private final Map<Integer, Reach> inRange = new HashMap<>();

    public MoveOptions(Encounter encounter, Figure figure) {
        this.encounter = encounter;
        this.figure = figure;
        allowance = encounter.allowance(figure);
        others = encounter.figures().stream()
                .filter(other -> !other.id().equals(figure.id()) && !other.isOut())
                .toList();
        diagonals = Alternation.of(encounter, figure);
        threats = encounter.rules().threats(encounter, figure);
        walker = walker(encounter, figure);
        soFar = Route.at(figure.at());
    }

    private static Walker walker(Encounter encounter, Figure figure) {
        Arena arena = encounter.arena();
        Map<Integer, List<Block>> inTheWay = new HashMap<>();
        List<Cell> slow = new ArrayList<>();
        for (Figure other : encounter.figures()) {
            Passing passing = other.id().equals(figure.id())
                    ? Passing.FREE
                    : encounter.rules().passing(encounter, figure, other);
            if (passing == Passing.FREE || Flight.passes(arena, figure, other)) {
                continue;
            }
            if (passing == Passing.BARRED) {
                inTheWay.computeIfAbsent(other.at().floor(), _ -> new ArrayList<>())
                        .add(other.block());
            } else {
                corners(figure, other)
                        .cells()
                        .forEach(corner -> slow.add(corner.on(other.at().floor())));
            }
        }
        StepGrid grid = arena.striding(encounter.rules().stride(figure)).steps(figure);
        return new Walker(slow.isEmpty() ? grid : grid.withRough(slow), figure.posture() == Posture.UP, inTheWay);
    }

    /** Where the first one's top left cell would lie for the two to overlap. */
    private static Block corners(Figure figure, Figure other) {
        int back = figure.size() - 1;
        return Block.square(other.at().plus(-back, -back), other.size() + back);
    }

    private MoveOptions(MoveOptions before, Route soFar) {
        diagonals = before.diagonals;
        threats = before.threats;
        encounter = before.encounter;
        figure = before.figure;
        allowance = before.allowance;
        walker = before.walker;
        others = before.others;
        this.soFar = soFar;
    }

    /** The ways on from these waypoints. Refuses one that no route leads to. */
    public MoveOptions via(List<Cell> waypoints) {
        MoveOptions ways = this;
        for (Cell waypoint : waypoints) {
            ways = new MoveOptions(this, ways.soFar.then(ways.search(waypoint)));
        }
        return ways;
    }

    public Allowance allowance() {
        return allowance;
    }

    /** Whether any route could offer an enemy an attack. */
    public boolean isThreatened() {
        return !threats.equals(Threats.NONE);
    }

    public Walker walker() {
        return walker;
    }

    /** The columns on which a move of at most this whole length may end, where each stands for one of its cells. */
    public CellSet endsWithin(Meters length, UnaryOperator<Cell> meant) {
        Meters left = diagonals.longest(length).minus(soFar.cost());
        Reach reach = inAllowance();
        CellSet passed = CellSet.where(reach.window(), (x, y) -> reach.within(meant.apply(new Cell(x, y)), left));
        List<Cell> taken = new ArrayList<>();
        for (Figure other : others) {
            corners(figure, other).within(passed.block()).cells().stream()
                    .filter(corner -> walker.grid().named(meant.apply(corner)).floor()
                            == other.at().floor())
                    .forEach(taken::add);
        }
        return passed.minus(CellSet.of(taken));
    }

    /** The whole length of the cheapest move there, if it is within the allowance. */
    public Optional<Meters> cost(Cell to) {
        return (allowance.limited() ? inAllowance().cost(to) : flooded(to).map(Route::cost))
                .map(soFar.cost()::plus)
                .map(diagonals::counted);
    }

    /** The route, however long, read back from floods that are kept for the next question. For a drag. */
    public Route follow(Cell to) {
        return counted(soFar.then(near(to).or(() -> flooded(to)).orElseThrow(() -> noWay(to))));
    }

    /** As the turn's total counts it. */
    public Route counted(Route exact) {
        return diagonals.counted(exact);
    }

    private Optional<Route> near(Cell to) {
        return allowance.limited() ? inAllowance().routeTo(to, threats) : Optional.empty();
    }

    private Optional<Route> flooded(Cell to) {
        for (int cells : walker.grid().fits(to) || to.equals(soFar.end()) ? RANGES : List.<Integer>of()) {
            if (cells > RANGES.getFirst() && !inRange.containsKey(cells) && isShutOff(to)) {
                break;
            }
            Optional<Route> route = inRange.computeIfAbsent(
                            cells,
                            _ -> Reach.from(
                                    walker,
                                    soFar.end(),
                                    encounter.board().cellWidth().times(cells)))
                    .routeTo(to);
            if (route.isPresent()) {
                return route;
            }
        }
        return Optional.empty();
    }

    /** Searching from the far end finds at once that it is walled in, where a flood would go on over the whole map. */
    private boolean isShutOff(Cell to) {
        return walker.grid().fits(soFar.end())
                && Reach.route(new Walker(walker.grid(), true, List.of()), to, soFar.end())
                        .isEmpty();
    }

    /** The same route as {@link #follow}, for a single question. Refuses when there is none. */
    public Route routeTo(Cell to) {
        return counted(soFar.then(search(to)));
    }

    private Route search(Cell to) {
        return near(to).or(() -> Reach.route(walker, soFar.end(), to)).orElseThrow(() -> noWay(to));
    }

    /** Refuses a route that the figure may not take, or not end on. */
    public void check(Route route) {
        Refusal.unless(route.cells().size() > 1, figure.name() + " is already there.");
        occupant(route.end()).ifPresent(other -> {
            throw new Refusal(other.name() + " is already there.");
        });
        Refusal.unless(allowance.covers(route.cost()), allowance.beyond());
    }

    /** Whoever keeps a move from ending there. */
    public Optional<Figure> occupant(Cell at) {
        return others.stream()
                .filter(figure.withAt(walker.grid().named(at))::meets)
                .findFirst();
    }

    private Reach inAllowance() {
        if (inAllowance == null) {
            inAllowance = Reach.from(
                    walker,
                    soFar.end(),
                    diagonals.longest(allowance.outermost()).minus(soFar.cost()));
        }
        return inAllowance;
    }

    private Refusal noWay(Cell to) {
        if (!encounter.board().block().contains(Block.square(to, figure.size()))
                || !encounter.floors().contains(to)) {
            return new Refusal("That is off the map.");
        }
        if (figure.isAloft()) {
            return new Refusal("No way leads there at this height.");
        }
        return new Refusal(
                switch (encounter.floors().tile(to).terrain()) {
                    case SOLID -> "That is solid.";
                    case LOW_OBSTACLE -> "An obstacle stands there.";
                    case PIT -> "That is a pit.";
                    case AIR -> "There is nothing to stand on there.";
                    case OPEN, ROUGH ->
                        !walker.grid().fits(to)
                                ? figure.name() + " does not fit there."
                                : occupant(to)
                                        .map(other -> other.name() + " is in the way.")
                                        .orElse(
                                                walker.mayClimb()
                                                        ? "No way leads there: walls, cliffs or enemies bar it."
                                                        : "No way leads there, and someone who is down cannot climb.");
                });
    }
}
