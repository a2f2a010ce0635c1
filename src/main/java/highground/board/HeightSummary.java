package highground.board;

import highground.geometry.CellSet;
import highground.geometry.Meters;

/** Where a board has no surface, where it is solid, and how low and how high it lies. */
public record HeightSummary(CellSet air, CellSet solid, Meters lowest, Meters highest) {
    static HeightSummary of(Board board) {
        int lowest = 0;
        int highest = 0;
        for (int y = 0; y < board.rows(); y++) {
            for (int x = 0; x < board.columns(); x++) {
                lowest = Math.min(lowest, board.tile(x, y).level());
                highest = Math.max(highest, board.tile(x, y).level());
            }
        }
        return new HeightSummary(
                CellSet.where(board.block(), (x, y) -> board.tile(x, y).terrain() == Terrain.AIR),
                CellSet.where(board.block(), (x, y) -> board.tile(x, y).terrain() == Terrain.SOLID),
                Meters.of(lowest / 2.0),
                Meters.of(highest / 2.0));
    }
}
