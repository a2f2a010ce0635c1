package highground.combat.edits;

import highground.board.Board;
import highground.board.Wall;
import highground.combat.Command;
import highground.combat.FloorCommand;
import highground.combat.Play;
import highground.geometry.Block;
import highground.geometry.Point;
import highground.geometry.Segment;
import java.util.Collections;
import java.util.Comparator;

/**
 * A tap with a wall tool. A door or a window goes into the nearest wall, one cell wide; another kind, or a tap on an
 * opening, changes what is there. With no wall near, it goes on the nearest side of the cell.
 */
public record TapWall(Point at, Wall.Kind kind) implements FloorCommand {
    private static final double NEAR = 0.6;

    @Override
    public void apply(Play play) {
        Board board = play.encounter().board();
        Segment line = lineOn(board);
        Command edit = WallLines.nearest(board, at, NEAR)
                .filter(wall -> wall.line().equals(line))
                .<Command>map(wall -> new ChangeWall(wall, kind))
                .orElseGet(() -> new DrawWall(line, kind));
        edit.apply(play);
    }

    public Segment lineOn(Board board) {
        Comparator<Segment> nearness = Comparator.comparingDouble(line -> line.distanceTo(at));
        return WallLines.nearest(board, at, NEAR)
                .filter(wall -> DrawWall.isOpening(kind) || wall.kind() != kind)
                .map(wall -> DrawWall.isOpening(kind) && !DrawWall.isOpening(wall.kind())
                        ? Collections.min(WallLines.pieces(wall.line()), nearness)
                        : wall.line())
                .orElseGet(() -> Collections.min(DrawRoom.sides(Block.square(at.cell(), 1)), nearness));
    }
}
