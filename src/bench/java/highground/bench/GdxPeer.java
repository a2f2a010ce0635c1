package highground.bench;

import com.badlogic.gdx.ai.pfa.Connection;
import com.badlogic.gdx.ai.pfa.DefaultGraphPath;
import com.badlogic.gdx.ai.pfa.GraphPath;
import com.badlogic.gdx.ai.pfa.indexed.IndexedAStarPathFinder;
import com.badlogic.gdx.ai.pfa.indexed.IndexedGraph;
import com.badlogic.gdx.utils.Array;
import highground.geometry.Cell;
import highground.geometry.Facing;
import highground.movement.Walker;
import java.util.Arrays;

/** gdx-ai's A* over the very same steps and costs, all built beforehand, with the octile estimate. */
final class GdxPeer implements IndexedGraph<GdxPeer.Spot> {
    private final Spot[] spots = new Spot[Moor.SIDE * Moor.SIDE];
    private final IndexedAStarPathFinder<Spot> finder;

    static final class Spot {
        final int x;
        final int y;
        final Array<Connection<Spot>> links = new Array<>(8);

        Spot(int x, int y) {
            this.x = x;
            this.y = y;
        }
    }

    private record Link(Spot getFromNode, Spot getToNode, float getCost) implements Connection<Spot> {}

    GdxPeer(Walker walker) {
        Arrays.setAll(spots, index -> new Spot(index % Moor.SIDE, index / Moor.SIDE));
        for (Spot spot : spots) {
            Cell cell = new Cell(spot.x, spot.y);
            for (Facing way : Facing.values()) {
                walker.grid()
                        .cost(cell, way, walker.mayClimb())
                        .ifPresent(cost -> spot.links.add(new Link(spot, spot(cell.step(way)), (float) cost.value())));
            }
        }
        finder = new IndexedAStarPathFinder<>(this);
    }

    GraphPath<Connection<Spot>> route(Cell from, Cell to) {
        GraphPath<Connection<Spot>> path = new DefaultGraphPath<>();
        finder.searchConnectionPath(spot(from), spot(to), GdxPeer::estimate, path);
        return path;
    }

    double meters(Cell from, Cell to) {
        double sum = 0;
        for (Connection<Spot> link : route(from, to)) {
            sum += link.getCost();
        }
        return sum;
    }

    private static float estimate(Spot from, Spot to) {
        int across = Math.abs(from.x - to.x);
        int down = Math.abs(from.y - to.y);
        return Math.max(across, down) + 0.4142f * Math.min(across, down);
    }

    private Spot spot(Cell cell) {
        return spots[cell.y() * Moor.SIDE + cell.x()];
    }

    @Override
    public Array<Connection<Spot>> getConnections(Spot spot) {
        return spot.links;
    }

    @Override
    public int getIndex(Spot spot) {
        return spot.y * Moor.SIDE + spot.x;
    }

    @Override
    public int getNodeCount() {
        return spots.length;
    }
}
