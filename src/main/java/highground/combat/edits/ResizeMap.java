package highground.combat.edits;

import highground.board.Board;
import highground.board.Material;
import highground.board.Tile;
import highground.board.Wall;
import highground.combat.Command;
import highground.combat.Encounter;
import highground.combat.Figure;
import highground.combat.Fog;
import highground.combat.Play;
import highground.forms.Refusal;
import highground.geometry.Block;
import highground.geometry.CellSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** Moves the map's right and bottom edges. What lies beyond them goes, but never a figure. */
public record ResizeMap(int columns, int rows) implements Command {
    @Override
    public void apply(Play play) {
        Refusal.unless(
                Math.min(columns, rows) >= 1 && Math.max(columns, rows) <= Board.MAX_SIDE,
                "A map is 1 to " + Board.MAX_SIDE + " cells each way, not " + columns + " × " + rows + ".");
        Encounter encounter = play.encounter();
        Block size = new Block(0, 0, columns, rows);
        for (Figure figure : encounter.figures()) {
            Refusal.unless(size.contains(figure.block()), figure.name() + " would be off the map. Move them first.");
        }
        Board board = encounter.board();
        Tile blank = blank(board);
        boolean shrinks = !size.contains(board.block());
        Board next = Board.of(columns, rows, (x, y) -> board.block().contains(x, y) ? board.tile(x, y) : blank)
                .withWalls(shrinks ? wallsWithin(board, size) : board.walls())
                .withCellWidth(board.cellWidth())
                .withBackdrop(board.backdrop().orElse(null))
                .withDaylight(board.daylight());
        Fog fog = encounter.fog();
        play.set(encounter
                .withLandmarks(encounter.landmarks().stream()
                        .filter(landmark -> size.contains(landmark.at()))
                        .toList())
                .withMarks(encounter.marks().stream()
                        .filter(mark -> size.contains(mark.points().getFirst().cell()))
                        .toList())
                .withFog(new Fog(fog.mode(), CellSet.where(size, fog.explored()::contains), fog.remembered())));
        Rebuild.whole(play, next, "Made the map " + columns + " × " + rows + " cells");
    }

    private static List<Wall> wallsWithin(Board board, Block size) {
        return board.walls().stream()
                .flatMap(wall ->
                        WallLines.clipped(wall.line(), size)
                                .map(line -> new Wall(line, wall.kind(), wall.id()))
                                .stream())
                .toList();
    }

    /** Flat, open ground of the material that the map has most of. */
    static Tile blank(Board board) {
        int[] counts = new int[Material.values().length];
        for (int y = 0; y < board.rows(); y++) {
            for (int x = 0; x < board.columns(); x++) {
                counts[board.tile(x, y).material().ordinal()]++;
            }
        }
        return Tile.of(Collections.max(
                List.of(Material.values()), Comparator.comparingInt(material -> counts[material.ordinal()])));
    }
}
