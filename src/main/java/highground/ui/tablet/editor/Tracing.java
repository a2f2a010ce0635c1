package highground.ui.tablet.editor;

import highground.board.Board;
import highground.board.Wall;
import highground.combat.edits.DrawWall;
import highground.combat.edits.MoveCorner;
import highground.combat.edits.TraceWalls;
import highground.geometry.Block;
import highground.geometry.CellSet;
import highground.geometry.Meters;
import highground.geometry.Point;
import highground.geometry.Segment;
import highground.geometry.Shapes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** Draws walls off the grid: along a finger's path, or from tap to tap. It moves their corners too. */
final class Tracing {
    /** The share of a finger's slack by which a traced wall may leave its path. */
    private static final double STEADYING = 0.3;

    /** The last tap of a chain, on which the next wall begins. */
    private final ObjectProperty<Optional<Point>> anchor = new SimpleObjectProperty<>(Optional.empty());

    ObservableValue<Optional<Point>> anchor() {
        return anchor;
    }

    void endChain() {
        anchor.set(Optional.empty());
    }

    StrokePreview trace(Stroke stroke, Board board, Wall.Kind kind, Meters height) {
        if (stroke.isTap()) {
            return tap(stroke, board, kind, height);
        }
        List<Point> path = new ArrayList<>(stroke.path());
        path.set(0, snapped(stroke.from(), stroke, board));
        boolean closes = stroke.to().distanceTo(stroke.from()) <= 1.5 * stroke.slack()
                && path.stream().anyMatch(point -> point.distanceTo(stroke.from()) > 3 * stroke.slack());
        path.set(path.size() - 1, closes ? path.getFirst() : snapped(stroke.to(), stroke, board));
        TraceWalls walls = new TraceWalls(List.of(Shapes.simplified(path, STEADYING * stroke.slack())), kind, height);
        return new StrokePreview(CellSet.NONE, walls.legsOn(board), (editor, _) -> {
            endChain();
            editor.send(walls);
        });
    }

    /** A chain ends where it meets a wall, or with a second tap on its last corner. */
    private StrokePreview tap(Stroke stroke, Board board, Wall.Kind kind, Meters height) {
        Point at = snapped(stroke.from(), stroke, board);
        Optional<Point> last = anchor.get();
        if (last.isEmpty() || last.get().distanceTo(at) <= stroke.slack()) {
            return new StrokePreview(
                    CellSet.NONE,
                    List.of(),
                    (_, _) -> anchor.set(Optional.of(at).filter(_ -> last.isEmpty())));
        }
        DrawWall wall = new DrawWall(new Segment(last.get(), at), kind, height);
        boolean meets = board.wallsNear(Block.square(at.cell(), 1).grown(1)).stream()
                .anyMatch(other -> other.line().distanceTo(at) < Segment.TOUCH);
        return new StrokePreview(
                CellSet.NONE,
                wall.lineOn(board).stream().toList(),
                (editor, _) -> anchor.set(Optional.of(at).filter(_ -> editor.send(wall) && !meets)));
    }

    /** On a corner or a wall that is near, so that no crack is left. */
    private static Point snapped(Point at, Stroke stroke, Board board) {
        return MoveCorner.near(board, at, stroke.slack())
                .or(() -> board.wallsNear(Block.square(at.cell(), 1).grown(1)).stream()
                        .map(wall -> wall.line().nearestTo(at))
                        .filter(foot -> foot.distanceTo(at) <= stroke.slack() / 2)
                        .min(Comparator.comparingDouble(at::distanceTo)))
                .orElse(Stroke.rounded(at, 100));
    }

    static StrokePreview moveCorner(Stroke stroke, Board board) {
        return MoveCorner.near(board, stroke.from(), 1.5 * stroke.slack())
                .map(corner -> {
                    Point to = corner.plus(
                            stroke.to().x() - stroke.from().x(),
                            stroke.to().y() - stroke.from().y());
                    MoveCorner move = new MoveCorner(
                            corner,
                            MoveCorner.near(board, to, stroke.slack() / 2)
                                    .filter(other -> !other.equals(corner))
                                    .orElse(to));
                    return StrokePreview.of(List.copyOf(move.moved(board).values()), move);
                })
                .orElse(StrokePreview.saying("Drag one of the dots."));
    }
}
