package highground.ui.tablet.editor;

import highground.board.Board;
import highground.board.Wall;
import highground.geometry.Point;
import highground.ui.map.MapPane;
import highground.ui.map.Viewport;
import highground.ui.map.nodes.Outlines;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.beans.InvalidationListener;
import javafx.geometry.Point2D;
import javafx.scene.Group;
import javafx.scene.paint.Color;
import javafx.scene.shape.LineTo;
import javafx.scene.shape.MoveTo;
import javafx.scene.shape.Path;
import javafx.scene.shape.PathElement;

/** The walls in bright lines with dots on their corners, while they are being drawn. Those for play vanish on dark art. */
final class WallHighlight extends Group {
    private static final Color WALL = Color.web("#6fe3ff");
    private static final Color OPENING = Color.web("#ffc857");
    private static final double DOT = 3.5;

    private final MapPane map;
    private final InvalidationListener redraw = _ -> draw();
    private Optional<Board> board = Optional.empty();
    private Optional<Point> anchor = Optional.empty();

    WallHighlight(MapPane map) {
        this.map = map;
        setMouseTransparent(true);
        map.addControl(this);
        map.camera().viewportProperty().addListener(redraw);
    }

    void show(Optional<Board> next, Optional<Point> nextAnchor) {
        if (!next.equals(board) || !nextAnchor.equals(anchor)) {
            board = next;
            anchor = nextAnchor;
            draw();
        }
    }

    void remove() {
        map.camera().viewportProperty().removeListener(redraw);
        map.removeControl(this);
    }

    private void draw() {
        Viewport viewport = map.camera().viewport();
        List<PathElement> plain = new ArrayList<>();
        List<PathElement> openings = new ArrayList<>();
        List<PathElement> dots = new ArrayList<>();
        for (Wall wall : board.map(shown -> shown.wallsNear(viewport.cells())).orElse(List.of())) {
            Point2D from = viewport.toPane(wall.line().from());
            Point2D to = viewport.toPane(wall.line().to());
            (wall.isDoor() || wall.isSeenThrough() ? openings : plain)
                    .addAll(List.of(new MoveTo(from.getX(), from.getY()), new LineTo(to.getX(), to.getY())));
            dots.addAll(dot(from));
            dots.addAll(dot(to));
        }
        getChildren()
                .setAll(
                        Outlines.outlined(plain, WALL, 2),
                        Outlines.outlined(openings, OPENING, 4),
                        Outlines.stroked(new Path(dots), Color.WHITE, 2 * DOT));
        anchor.ifPresent(at -> getChildren().add(Outlines.outlined(dot(viewport.toPane(at)), OPENING, 4 * DOT)));
    }

    private static List<PathElement> dot(Point2D at) {
        return List.of(new MoveTo(at.getX(), at.getY()), new LineTo(at.getX() + 0.01, at.getY()));
    }
}
