package highground.sight;

import highground.geometry.Cell;
import highground.geometry.CellSet;
import highground.geometry.Polygon;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The ground of one floor that the players may be shown: the explored cells up to the walls round them, what the party's
 * eyes have reached of the cells next to those, and the objects that came with them. No pixel outside it reaches them.
 *
 * @param edges the cells that are more than a plain square of fog or of ground
 */
public record ExploredArea(CellSet cells, Map<Cell, Edge> edges, List<Polygon> objects) {
    public static final ExploredArea NONE = new ExploredArea(CellSet.NONE, Map.of(), List.of());

    /**
     * One cell at a wall or at the end of the explored ground.
     *
     * @param area of an explored cell, the ground that comes with it; of an unexplored one, the ground that fades toward it
     * @param glimpses the parts of its square that an eye has reached, which do not fade
     * @param unshadowed whether it is unexplored though no wall hid it, as in the dark or behind a ridge. Only lit glimpses are then spared.
     */
    public record Edge(Polygon area, List<Glimpse> glimpses, boolean unshadowed) {}

    /**
     * A part of a cell's square that an eye has reached.
     *
     * @param lit whether it lay within the viewer's own light
     * @param samples a bit for each of 8 × 8 points of the square, to tell whether another look adds anything
     */
    public record Glimpse(Polygon shape, boolean lit, long samples) {}

    /** Leaves out the edges, which are many. */
    @Override
    public int hashCode() {
        return cells.hashCode();
    }

    /** Holds every cell on which the two may look different. */
    public CellSet unlike(ExploredArea other) {
        if (equals(other)) {
            return CellSet.NONE;
        }
        List<Cell> reshaped = new ArrayList<>();
        List<Cell> glimpsed = new ArrayList<>();
        edges.forEach((cell, edge) -> {
            Edge theirs = other.edges.get(cell);
            if (!edge.equals(theirs)) {
                boolean sameArea =
                        theirs != null && edge.area.equals(theirs.area) && edge.unshadowed == theirs.unshadowed;
                (sameArea ? glimpsed : reshaped).add(cell);
            }
        });
        other.edges.keySet().stream().filter(cell -> !edges.containsKey(cell)).forEach(reshaped::add);
        return CellSet.union(List.of(
                cells.unlike(other.cells).plus(CellSet.of(reshaped)).grown(),
                CellSet.of(glimpsed),
                objectsBeyond(other),
                other.objectsBeyond(this)));
    }

    /** Whether the other has a cell or an object that this one lacks. */
    public boolean lacksAnyOf(ExploredArea other) {
        return !other.cells.minus(cells).isEmpty() || !objects.containsAll(other.objects);
    }

    private CellSet objectsBeyond(ExploredArea other) {
        return cellsUnder(objects.stream().filter(object -> !other.objects.contains(object)));
    }

    /** Holds every cell on which any of it lies. */
    public CellSet extent() {
        return cells.grown().plus(cellsUnder(objects.stream()));
    }

    /** Roughly. */
    public CellSet cellsWithObjects() {
        return cells.plus(CellSet.union(objects.stream().map(Polygon::cells).toList()));
    }

    private static CellSet cellsUnder(Stream<Polygon> shapes) {
        return CellSet.union(shapes.map(shape -> CellSet.of(shape.block())).toList());
    }
}
