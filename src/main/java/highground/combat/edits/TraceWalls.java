package highground.combat.edits;

import highground.board.Board;
import highground.board.Wall;
import highground.combat.FloorCommand;
import highground.combat.Play;
import highground.forms.Refusal;
import highground.geometry.Block;
import highground.geometry.Meters;
import highground.geometry.Point;
import highground.geometry.Polygon;
import highground.geometry.Segment;
import highground.geometry.Shapes;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.operation.linemerge.LineMerger;
import org.locationtech.jts.operation.overlayng.OverlayNG;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;

/**
 * Draws walls along lines of many points. Where a line runs beside a wall that stands already, it shares that wall and
 * joins it, so that one door serves two rooms.
 */
public record TraceWalls(List<List<Point>> lines, Wall.Kind kind, Meters height) implements FloorCommand {
    /** In cells. About as thick as a wall is drawn. */
    private static final double BESIDE = 0.45;

    @Override
    public void apply(Play play) {
        Board board = play.encounter().board();
        List<Segment> legs = legsOn(board);
        Refusal.unless(!legs.isEmpty(), "There is a wall there already, or that is off the map.");
        BoardEdits.within(
                play,
                WallLines.rebuilt(
                        board,
                        Map.of(),
                        legs.stream().map(leg -> new Wall(leg, kind, height)).toList()),
                legs.stream()
                        .map(Segment::block)
                        .reduce(Block.EMPTY, Block::union)
                        .grown(1),
                "Traced a " + MapWords.of(kind));
    }

    public List<Segment> legsOn(Board board) {
        return lines.stream()
                .flatMap(line -> unshared(line, board).stream())
                .flatMap(line -> Shapes.legs(line).stream())
                .flatMap(leg -> WallLines.clipped(leg, board.block()).stream())
                .filter(leg -> leg.length() > Segment.TOUCH)
                .toList();
    }

    private static List<List<Point>> unshared(List<Point> line, Board board) {
        List<Point> onMap = line.stream()
                .map(point -> WallLines.placed(point, board.block()))
                .toList();
        List<Segment> near = board.wallsNear(new Polygon(onMap).block().grown(1)).stream()
                .map(Wall::line)
                .filter(wall -> Shapes.legs(onMap).stream().anyMatch(leg -> leg.passesWithin(wall, BESIDE)))
                .toList();
        if (near.isEmpty()) {
            return List.of(onMap);
        }
        Geometry walls = Shapes.FACTORY.buildGeometry(near.stream()
                .map(wall -> Shapes.line(List.of(wall.from(), wall.to())))
                .toList());
        LineMerger pieces = new LineMerger();
        pieces.add(OverlayNGRobust.overlay(Shapes.line(onMap), walls.buffer(BESIDE, 4), OverlayNG.DIFFERENCE));
        Collection<?> merged = pieces.getMergedLineStrings();
        return merged.stream()
                .flatMap(piece -> Shapes.lines((Geometry) piece).stream())
                .map(piece -> joined(joined(piece, near).reversed(), near))
                .toList();
    }

    /** Its last leg goes on to the wall that it stops short of. */
    private static List<Point> joined(List<Point> piece, List<Segment> walls) {
        Point end = piece.getLast();
        Segment wall = Collections.min(walls, Comparator.comparingDouble(each -> each.distanceTo(end)));
        if (wall.distanceTo(end) > BESIDE + WallLines.HAIR) {
            return piece;
        }
        Point corner = wall.from().distanceTo(end) < wall.to().distanceTo(end) ? wall.from() : wall.to();
        Point foot = wall.nearestTo(end);
        List<Point> longer = new ArrayList<>(piece);
        longer.add(foot.distanceTo(corner) < BESIDE / 2 ? corner : foot);
        return Shapes.simplified(longer, 0.06);
    }
}
