package highground.ui.tablet.tools;

import highground.board.Mark;
import highground.combat.edits.AddMark;
import highground.geometry.Point;
import highground.table.Marks;
import highground.ui.map.StrokeTool;
import highground.ui.tablet.parts.Desk;
import highground.view.LiveView;
import java.util.ArrayList;
import java.util.List;

/** Shows a mark on both screens while it is drawn. A ruler stays until the next stroke; the rest stay on the map. */
final class Marking implements StrokeTool {
    /** Points of a sketch closer together than this, in cells, add nothing. */
    private static final double GRAIN = 0.1;

    private final Desk desk;
    private final Mark.Shape shape;
    private final List<Point> points = new ArrayList<>();

    Marking(Desk desk, Mark.Shape shape) {
        this.desk = desk;
        this.shape = shape;
    }

    @Override
    public void began(Point at) {
        cancelled();
        points.add(placed(at));
    }

    @Override
    public void moved(Point at) {
        Point next = placed(at);
        if (points.getLast().distanceTo(next) < GRAIN) {
            return;
        }
        if (shape != Mark.Shape.FREEHAND) {
            points.subList(1, points.size()).clear();
        }
        points.add(next);
        Mark mark = new Mark(shape, points);
        desk.showLive(viewer -> LiveView.ofMark(Marks.view(desk.table().seenBy(viewer), mark)));
    }

    @Override
    public void ended(Point at) {
        moved(at);
        if (shape != Mark.Shape.RULER) {
            Mark mark = new Mark(shape, points);
            cancelled();
            desk.send(new AddMark(mark));
        } else if (points.getFirst().equals(points.getLast())) {
            cancelled();
        }
    }

    @Override
    public void cancelled() {
        points.clear();
        desk.clearLive();
    }

    /** The rules measure between the centers of cells. */
    private Point placed(Point at) {
        return shape == Mark.Shape.FREEHAND
                ? new Point(Math.round(at.x() * 100) / 100.0, Math.round(at.y() * 100) / 100.0)
                : desk.encounter().board().block().nearest(at.cell()).center();
    }
}
