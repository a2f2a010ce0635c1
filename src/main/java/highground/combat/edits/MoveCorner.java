package highground.combat.edits;

import highground.board.Board;
import highground.board.Doors;
import highground.board.Wall;
import highground.combat.Encounter;
import highground.combat.FloorCommand;
import highground.combat.Play;
import highground.forms.Refusal;
import highground.geometry.Block;
import highground.geometry.Point;
import highground.geometry.Segment;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Moves a corner, with the ends of all the walls that meet there. Walls that end on those stay joined to them. */
public record MoveCorner(Point from, Point to) implements FloorCommand {
    /** The end of a wall that is nearest, within so many cells. */
    public static Optional<Point> near(Board board, Point at, double within) {
        return board.wallsNear(Block.square(at.cell(), 1).grown(1 + (int) within)).stream()
                .flatMap(wall -> Stream.of(wall.line().from(), wall.line().to()))
                .filter(end -> end.distanceTo(at) <= within)
                .min(Comparator.comparingDouble(at::distanceTo));
    }

    @Override
    public void apply(Play play) {
        Encounter encounter = play.encounter();
        Board board = encounter.board();
        Map<Wall, Segment> moved = moved(board);
        Refusal.unless(!moved.isEmpty(), "That corner is no longer there.");
        Refusal.unless(
                moved.keySet().stream()
                        .filter(Wall::isDoor)
                        .allMatch(door -> encounter.layout().doors().state(door.line()) != Doors.State.LOCKED),
                "Unlock the door first.");
        Board next = board.withWalls(board.walls().stream()
                .map(wall -> wall.withLine(moved.getOrDefault(wall, wall.line())))
                .filter(wall -> wall.line().length() > 0)
                .toList());
        Block changed = Stream.concat(moved.keySet().stream().map(Wall::line), moved.values().stream())
                .map(Segment::block)
                .reduce(Block.EMPTY, Block::union);
        BoardEdits.within(play, next, changed.grown(1), "Moved a corner");
    }

    /** The new line of each wall that moves. */
    public Map<Wall, Segment> moved(Board board) {
        Point place = near(board, to, WallLines.HAIR).orElse(WallLines.placed(to, board.block()));
        Map<Wall, Segment> moved = new LinkedHashMap<>();
        for (Wall wall : board.wallsNear(Block.square(from.cell(), 1).grown(1))) {
            Segment line = wall.line();
            if (line.from().distanceTo(from) <= WallLines.HAIR) {
                moved.put(wall, new Segment(place, line.to()));
            } else if (line.to().distanceTo(from) <= WallLines.HAIR) {
                moved.put(wall, new Segment(line.from(), place));
            }
        }
        Map.copyOf(moved).forEach((wall, line) -> {
            for (Wall other : board.wallsNear(wall.line().block().grown(1))) {
                UnaryOperator<Point> along = end -> wall.line().distanceTo(end) <= WallLines.HAIR
                        ? line.at(Math.clamp(wall.line().along(end), 0, 1))
                        : end;
                Segment next = new Segment(
                        along.apply(other.line().from()),
                        along.apply(other.line().to()));
                if (Math.max(
                                next.from().distanceTo(other.line().from()),
                                next.to().distanceTo(other.line().to()))
                        > Segment.TOUCH) {
                    moved.putIfAbsent(other, next);
                }
            }
        });
        return moved;
    }
}
