package highground.combat.edits;

import highground.board.Board;
import highground.board.Wall;
import highground.combat.Command;
import highground.combat.FloorCommand;
import highground.combat.Play;
import highground.geometry.Block;
import highground.geometry.Meters;
import highground.geometry.Point;
import highground.geometry.Segment;
import java.util.Collections;
import java.util.Comparator;

/**
 * A tap with a wall tool. A door or a window goes into the nearest wall, one cell wide; another kind, or a tap on an
 * opening, changes what is there. With no wall near, it goes on the nearest side of the cell.
 */
public record TapWall(Point at, Wall.Kind kind, Meters height) implements FloorCommand {
    private static final double NEAR = 0.6;

    public TapWall(Point at, Wall.Kind kind) {
        this(at, kind, Meters.ENDLESS);
    }

    @Override
    public void apply(Play play) {
        Board board = play.encounter().board();
        Segment line = lineOn(board);
        Command edit = WallLines.nearest(board, at, NEAR)
                .filter(wall -> wall.line().equals(line))
                .<Command>map(wall -> new ChangeWall(wall, kind, DrawWall.isOpening(kind) ? wall.height() : height))
                .orElseGet(() -> new DrawWall(line, kind, height));
        edit.apply(play);
    }

    /** Off the grid, the art's door is where the finger is, and not between two grid lines. */
    private Segment openingIn(Wall wall, Comparator<Segment> nearness) {
        Segment line = wall.line();
        if (wall.isGridEdge() || line.length() < 1.5) {
            return Collections.min(WallLines.pieces(line), nearness);
        }
        double half = 0.5 / line.length();
        double middle = Math.clamp(line.along(at), half, 1 - half);
        return new Segment(line.at(middle - half), line.at(middle + half));
    }

    public Segment lineOn(Board board) {
        Comparator<Segment> nearness = Comparator.comparingDouble(line -> line.distanceTo(at));
        return WallLines.nearest(board, at, NEAR)
                .filter(wall ->
                        DrawWall.isOpening(kind) || !wall.equals(new Wall(wall.line(), kind, wall.id(), height)))
                .map(wall -> DrawWall.isOpening(kind) && !DrawWall.isOpening(wall.kind())
                        ? openingIn(wall, nearness)
                        : wall.line())
                .orElseGet(() -> Collections.min(DrawRoom.sides(Block.square(at.cell(), 1)), nearness));
    }
}
