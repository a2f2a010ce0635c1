package highground.bench;

import highground.board.Board;
import highground.board.BoardRules;
import highground.board.Layout;
import highground.board.Material;
import highground.board.Terrain;
import highground.board.Tile;
import highground.geometry.Block;
import highground.geometry.Cell;
import highground.geometry.Meters;
import highground.movement.Reach;
import highground.movement.StepGrid;
import highground.movement.Walker;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** 200 × 200 cells of 1 m, a fifth of them solid, with queries to rotate through so that no branch is learned. */
final class Moor {
    static final int SIDE = 200;
    static final int QUERIES = 64;
    static final int REACH = 108;

    /** Only the solid cells, which is all that SquidLib can be told. */
    final Walker flat;
    /** The same solid cells among hills, ledges and rough ground. */
    final Walker hilly;

    final boolean[][] solid = new boolean[SIDE][SIDE];
    final List<Cell> origins;
    final List<Cell> starts;
    final List<Cell> goals;

    Moor() {
        Random random = new Random(8);
        Board plain = Board.of(SIDE, SIDE, (x, y) -> {
                    solid[x][y] = random.nextInt(5) == 0;
                    return Tile.of(Material.GRASS).withTerrain(solid[x][y] ? Terrain.SOLID : Terrain.OPEN);
                })
                .withCellWidth(Meters.of(1));
        flat = walker(plain);
        hilly = walker(plain.withTiles(plain.block(), (x, y) -> {
            int hill = (int) Math.round(4 * Math.sin(x / 9.0) + 4 * Math.cos(y / 7.0));
            int ledge = x % 40 < 8 && y % 40 < 8 ? 4 : 0;
            Tile tile = plain.tile(x, y).withGround(hill + ledge);
            return !solid[x][y] && random.nextInt(10) == 0 ? tile.withTerrain(Terrain.ROUGH) : tile;
        }));
        Cell middle = plain.block().center().cell();
        Reach mainland = Block.square(middle, 4).cells().stream()
                .filter(hilly.grid()::fits)
                .map(cell -> Reach.from(hilly, cell, Meters.ENDLESS))
                .findFirst()
                .orElseThrow();
        origins = pick(random, new Block(50, 50, 100, 100), mainland);
        starts = pick(random, new Block(0, 0, 20, 20), mainland);
        goals = pick(random, new Block(SIDE - 20, SIDE - 20, 20, 20), mainland);
    }

    private static Walker walker(Board board) {
        return new Walker(StepGrid.of(Layout.of(board), BoardRules.USUAL, 1), true, List.of());
    }

    private static List<Cell> pick(Random random, Block block, Reach mainland) {
        List<Cell> cells = new ArrayList<>(block.cells());
        Collections.shuffle(cells, random);
        return cells.stream()
                .filter(cell -> mainland.cost(cell).isPresent())
                .limit(QUERIES)
                .toList();
    }
}
