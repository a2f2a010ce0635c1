package highground.movement;

import highground.geometry.Block;
import highground.geometry.Cell;
import highground.geometry.Facing;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What a flood needs to know of whoever moves.
 *
 * @param inTheWay the cells of the figures that cannot be passed, by floor
 */
public record Walker(StepGrid grid, boolean mayClimb, Map<Integer, List<Block>> inTheWay) {
    public Walker {
        inTheWay = Map.copyOf(inTheWay);
    }

    /** With everyone on floor 0. */
    public Walker(StepGrid grid, boolean mayClimb, List<Block> inTheWay) {
        this(grid, mayClimb, Map.of(0, inTheWay));
    }

    /** The cheapest single step or squeeze from one cell to another; nothing if there is none, or someone is in the way. */
    public Optional<Leg> leg(Cell from, Cell to) {
        return isTaken(to)
                ? Optional.empty()
                : legs(grid.named(from), grid.named(to)).min(Comparator.comparing(Leg::cost));
    }

    public boolean isTaken(Cell corner) {
        return inTheWay.getOrDefault(grid.named(corner).floor(), List.of()).stream()
                .anyMatch(Block.square(corner, grid.size())::overlaps);
    }

    private Stream<Leg> legs(Cell from, Cell to) {
        Facing way = Facing.toward(from.center(), to.center());
        Optional<Leg> step = grid.cost(from, way, mayClimb)
                .filter(_ -> grid.named(from.step(way)).equals(to))
                .map(cost -> new Leg(to, cost, grid.cost(from, way, false).isEmpty(), List.of()));
        return Stream.concat(
                step.stream(),
                grid.squeezes(from).stream().filter(leg -> leg.to().equals(to) && (mayClimb || !leg.climbs())));
    }
}
