package highground.combat.edits;

import highground.board.Board;
import highground.board.Wall;
import highground.combat.FloorCommand;
import highground.combat.Play;
import highground.forms.Refusal;
import highground.geometry.Block;
import highground.geometry.Meters;
import highground.geometry.Point;
import highground.geometry.Segment;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Draws a wall of any kind. It takes the place of whatever it runs along, so a door or a window cuts a wall. */
public record DrawWall(Segment line, Wall.Kind kind, Meters height) implements FloorCommand {
    /** How far from a wall, in cells, an unsteady finger may draw an opening and still mean that wall. */
    private static final double PULL = 0.4;

    public DrawWall(Segment line, Wall.Kind kind) {
        this(line, kind, Meters.ENDLESS);
    }

    @Override
    public void apply(Play play) {
        Board board = play.encounter().board();
        Refusal.unless(line.length() > WallLines.HAIR, "Drag to draw a " + MapWords.of(kind) + ".");
        Segment drawn = lineOn(board).orElseThrow(() -> new Refusal(BoardEdits.OFF_THE_MAP));
        Map<Wall, List<Segment>> left = new HashMap<>();
        for (Wall wall : board.wallsNear(drawn.block().grown(1))) {
            if (WallLines.overlap(wall.line(), drawn, WallLines.HAIR)) {
                Refusal.unless(
                        !wall.equals(new Wall(wall.line(), kind, wall.id(), height))
                                || wall.isDoor()
                                || !WallLines.without(drawn, wall.line()).isEmpty(),
                        "There is a " + MapWords.of(kind) + " there already.");
                left.put(wall, WallLines.without(wall.line(), drawn));
            }
        }
        // An opening is as high as the wall that it is cut into, or a secret door would show.
        Meters high = isOpening(kind)
                ? left.keySet().stream()
                        .map(Wall::height)
                        .max(Meters::compareTo)
                        .orElse(height)
                : height;
        Board next = WallLines.rebuilt(board, left, List.of(new Wall(drawn, kind, high)));
        Block changed = left.keySet().stream()
                .filter(Wall::isDoor)
                .map(door -> door.line().block())
                .reduce(drawn.block(), Block::union);
        ChangeWall.shut(play, drawn);
        BoardEdits.within(play, next, changed.grown(1), "Drew a " + MapWords.of(kind));
    }

    /** Where it would stand: on the map, and an opening in the wall that it was drawn on. */
    public Optional<Segment> lineOn(Board board) {
        return WallLines.clipped(line, board.block())
                .map(drawn -> !isOpening(kind)
                        ? drawn
                        : WallLines.nearest(board, drawn.at(0.5), PULL)
                                .map(wall -> new Segment(projected(wall, drawn.from()), projected(wall, drawn.to())))
                                .filter(pulled -> pulled.length() > WallLines.HAIR
                                        && pulled.from().distanceTo(drawn.from()) <= PULL
                                        && pulled.to().distanceTo(drawn.to()) <= PULL)
                                .orElse(drawn));
    }

    static boolean isOpening(Wall.Kind kind) {
        return kind == Wall.Kind.DOOR || kind == Wall.Kind.SECRET || kind == Wall.Kind.GATE || kind == Wall.Kind.WINDOW;
    }

    private static Point projected(Wall wall, Point point) {
        return WallLines.tidy(wall.line().at(wall.line().along(point)));
    }
}
