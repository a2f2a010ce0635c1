package highground.movement;

import highground.geometry.Block;
import highground.geometry.Cell;
import highground.geometry.Facing;
import highground.geometry.Meters;
import java.util.List;
import java.util.Optional;

/**
 * What a flood needs to know of whoever moves.
 *
 * @param inTheWay the cells of the figures that cannot be passed
 */
public record Walker(StepGrid grid, boolean mayClimb, List<Block> inTheWay) {
    public Walker {
        inTheWay = List.copyOf(inTheWay);
    }

    /** The cost of one step, or nothing when it is barred or someone is in the way. */
    public Optional<Meters> cost(Cell from, Facing way) {
        Block there = Block.square(from.step(way), grid.size());
        return inTheWay.stream().anyMatch(there::overlaps) ? Optional.empty() : grid.cost(from, way, mayClimb);
    }
}
