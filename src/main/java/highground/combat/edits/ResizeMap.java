package highground.combat.edits;

import highground.board.Board;
import highground.board.Material;
import highground.board.Tile;
import highground.board.Wall;
import highground.combat.Command;
import highground.combat.Encounter;
import highground.combat.Play;
import highground.combat.figure.Figure;
import highground.forms.Refusal;
import highground.geometry.Block;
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
        FloorEdits.checkRoom(encounter.floors().count(), size);
        Board ground = encounter.board();
        play.set(encounter
                .withLandmarks(encounter.landmarks().stream()
                        .filter(landmark -> size.contains(landmark.at()))
                        .toList())
                .withMarks(encounter.marks().stream()
                        .filter(mark -> size.contains(mark.points().getFirst().cell()))
                        .toList()));
        BoardEdits.whole(
                play,
                board -> resized(board, board.equals(ground)),
                "Made the map " + columns + " × " + rows + " cells");
    }

    /** Floor 0 grows by plain ground, and the others by air. */
    private Board resized(Board board, boolean ground) {
        Block size = new Block(0, 0, columns, rows);
        Board next = board.resized(columns, rows, ground ? blank(board) : Tile.AIR);
        return size.contains(board.block())
                ? next
                : next.withWalls(wallsWithin(board, size))
                        .withLighting(board.lighting()
                                .keeping(lamp -> size.contains(lamp.at().cell())));
    }

    private static List<Wall> wallsWithin(Board board, Block size) {
        return board.walls().stream()
                .flatMap(wall -> WallLines.clipped(wall.line(), size).map(wall::withLine).stream())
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
