package highground.table.known;

import highground.board.Board;
import highground.board.Material;
import highground.board.Tile;
import highground.geometry.Block;
import highground.geometry.Cell;
import highground.geometry.CellSet;
import highground.geometry.Facing;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/**
 * The tiles as the players know them. Unexplored cells are plain open ground, so that a route can be planned into the
 * fog: at its edge they continue the explored ground, and farther in they lie at the height that most of it has.
 */
final class KnownGround implements Board.Tiling {
    private static final List<Facing> NEAREST_FIRST =
            List.of(Facing.N, Facing.W, Facing.E, Facing.S, Facing.NW, Facing.NE, Facing.SW, Facing.SE);

    private final Board truth;
    private final CellSet explored;
    private final Block withEdge;
    private final Tile unknown;

    KnownGround(Board truth, CellSet explored) {
        this.truth = truth;
        this.explored = explored;
        withEdge = explored.block().grown(1);
        unknown = Tile.of(Material.NONE).withGround(commonestGround());
    }

    /** Holds every cell that differs on the earlier ground, which is of the same size. */
    Block changedSince(KnownGround earlier) {
        if (!unknown.equals(earlier.unknown)) {
            return truth.block();
        }
        Block changed = truth.tilesUnlike(earlier.truth)
                .union(explored.minus(earlier.explored).block())
                .union(earlier.explored.minus(explored).block());
        return changed.isEmpty() ? changed : changed.grown(1);
    }

    @Override
    public Tile at(int x, int y) {
        if (explored.contains(x, y)) {
            return truth.tile(x, y);
        }
        if (!withEdge.contains(x, y)) {
            return unknown;
        }
        Tile beside = null;
        for (Facing way : NEAREST_FIRST) {
            if (explored.contains(x + way.dx(), y + way.dy())) {
                Tile tile = truth.tile(x + way.dx(), y + way.dy());
                if (beside == null
                        || (tile.terrain().passable() && !beside.terrain().passable())) {
                    beside = tile;
                }
            }
        }
        return beside == null
                ? unknown
                : Tile.of(materialAt(new Cell(x, y), beside.material())).withGround(beside.ground());
    }

    /** It shows at the fog's edge. Those beside and beyond outvote a room whose wall the cell lies against, and wood, which is mostly indoors, loses a tie. */
    private Material materialAt(Cell cell, Material otherwise) {
        List<Material> near = Block.square(cell, 1).grown(1).cells().stream()
                .filter(next ->
                        explored.contains(next) && truth.tile(next).terrain().passable())
                .map(next -> truth.tile(next).material())
                .toList();
        return near.stream()
                .max(Comparator.comparingInt((Material material) -> Collections.frequency(near, material))
                        .thenComparing(material -> material != Material.WOOD))
                .orElse(otherwise);
    }

    private int commonestGround() {
        int[] counts = new int[2 * Tile.MAX_LEVEL + 1];
        Block block = explored.block();
        for (int y = block.y(); y < block.bottom(); y++) {
            for (int x = block.x(); x < block.right(); x++) {
                if (explored.contains(x, y) && truth.tile(x, y).terrain().passable()) {
                    counts[Math.clamp(truth.tile(x, y).ground() + Tile.MAX_LEVEL, 0, counts.length - 1)]++;
                }
            }
        }
        int commonest = Tile.MAX_LEVEL;
        for (int level = 0; level < counts.length; level++) {
            commonest = counts[level] > counts[commonest] ? level : commonest;
        }
        return commonest - Tile.MAX_LEVEL;
    }
}
