package highground.movement;

import highground.geometry.Cell;
import highground.geometry.Meters;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Walks a route that was planned on part of the map over the whole of it, as far as that goes. */
public final class RouteReplay {
    /** In cells: how much longer than planned the true way through an opening may be. */
    private static final double DETOUR = 1.5;

    private RouteReplay() {}

    public static Route of(Walker walker, List<Cell> plan) {
        List<Route.Stop> stops = new ArrayList<>(Route.at(plan.getFirst()).stops());
        for (int next = 1; next < plan.size(); next++) {
            Route.Stop last = stops.getLast();
            Optional<Leg> leg = walker.leg(last.cell(), plan.get(next));
            if (leg.isPresent()) {
                stops.add(new Route.Stop(
                        leg.get().to(),
                        last.cost().plus(leg.get().cost()),
                        leg.get().bends()));
                continue;
            }
            List<Cell> ahead = plan.subList(next, plan.size());
            Optional<Route> squeeze = squeezeOnto(walker, last.cell(), ahead);
            if (squeeze.isEmpty()) {
                break;
            }
            stops = new ArrayList<>(new Route(stops).then(squeeze.get()).stops());
            next += ahead.stream()
                    .map(walker.grid()::named)
                    .toList()
                    .indexOf(squeeze.get().end());
        }
        return new Route(stops);
    }

    /**
     * A plan made in the fog knows only the mouth of a narrow passage, and so takes steps where only a squeeze goes. The
     * figure feels its way along it, but round nothing else.
     */
    private static Optional<Route> squeezeOnto(Walker walker, Cell from, List<Cell> ahead) {
        StepGrid grid = walker.grid();
        if (!grid.mayHaveSqueezes(from) || walker.isTaken(ahead.getFirst())) {
            return Optional.empty();
        }
        double planned = DETOUR;
        List<Meters> budgets = new ArrayList<>();
        for (int i = 0; i < ahead.size(); i++) {
            planned += ahead.get(i).center().distanceTo((i == 0 ? from : ahead.get(i - 1)).center());
            budgets.add(new Meters(grid.straight).times(planned));
        }
        Reach reach = Reach.from(walker, from, budgets.getLast());
        return IntStream.range(0, ahead.size())
                .filter(i -> reach.within(ahead.get(i), budgets.get(i)))
                .mapToObj(i -> reach.routeTo(ahead.get(i)).orElseThrow())
                .findFirst()
                .filter(RouteReplay::squeezes);
    }

    private static boolean squeezes(Route route) {
        List<Route.Stop> stops = route.stops();
        return IntStream.range(1, stops.size())
                .anyMatch(i -> !stops.get(i).bends().isEmpty()
                        || stops.get(i).cell().stepsTo(stops.get(i - 1).cell()) > 1);
    }
}
