package highground.paint.ground;

import highground.board.Board;
import highground.board.Prop;
import highground.board.Terrain;
import highground.board.Tile;
import java.util.Arrays;

/** One cell and the eight round it, numbered row by row, as far as they change how it looks. */
public final class Neighborhood {
    public static final int SELF = 4;

    private final Board board;
    private final Tile[] tiles = new Tile[9];

    public Neighborhood(Board board) {
        this.board = board;
        Arrays.fill(tiles, board.tile(0, 0));
    }

    /** Past its edge, a map goes on as it ends. */
    static Tile tile(Board board, int x, int y) {
        return board.tile(Math.clamp(x, 0, board.columns() - 1), Math.clamp(y, 0, board.rows() - 1));
    }

    public void moveTo(int x, int y) {
        for (int i = 0; i < 9; i++) {
            tiles[i] = tile(board, x + i % 3 - 1, y + i / 3 - 1);
        }
    }

    public Tile get(int neighbor) {
        return tiles[neighbor];
    }

    /** From a point within the cell to a neighbor's square. */
    static double distance(int neighbor, double u, double v) {
        double dx = neighbor % 3 == 0 ? u : neighbor % 3 == 2 ? 1 - u : 0;
        double dy = neighbor < 3 ? v : neighbor > 5 ? 1 - v : 0;
        return dx == 0 || dy == 0 ? dx + dy : Math.sqrt(dx * dx + dy * dy);
    }

    static boolean isRock(Tile tile) {
        return tile.terrain() == Terrain.SOLID && tile.prop() == Prop.NONE;
    }

    static boolean isSlope(Tile tile) {
        return tile.prop() == Prop.STAIRS || tile.prop() == Prop.RAMP;
    }

    /** Whether stairs or a ramp take up the difference in height. */
    static boolean isEased(Tile a, Tile b) {
        return (isSlope(a) || isSlope(b)) && Math.abs(a.ground() - b.ground()) <= 2;
    }
}
