package highground.ui.tablet.tools;

import highground.board.Mark;
import highground.geometry.Block;
import highground.geometry.Point;
import highground.seats.Intent;
import highground.ui.map.input.StrokeTool;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Shows a mark on both screens while it is drawn. A ruler stays until the next stroke; the rest stay on the map. */
final class Marking implements StrokeTool {
    /** Points of a sketch closer together than this, in cells, add nothing. */
    private static final double GRAIN = 0.1;

    private final Consumer<Intent> intents;
    private final Supplier<Block> map;
    private final Mark.Shape shape;
    private final List<Point> points = new ArrayList<>();

    Marking(Consumer<Intent> intents, Supplier<Block> map, Mark.Shape shape) {
        this.intents = intents;
        this.map = map;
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
        intents.accept(new Intent.Draw(shape, List.copyOf(points), false));
    }

    @Override
    public void ended(Point at) {
        moved(at);
        if (shape != Mark.Shape.RULER) {
            List<Point> drawn = List.copyOf(points);
            cancelled();
            intents.accept(new Intent.Draw(shape, drawn, true));
        } else if (points.getFirst().equals(points.getLast())) {
            cancelled();
        }
    }

    @Override
    public void cancelled() {
        points.clear();
        intents.accept(new Intent.Cancel());
    }

    /** The rules measure between the centers of cells. */
    private Point placed(Point at) {
        return shape == Mark.Shape.FREEHAND
                ? new Point(Math.round(at.x() * 100) / 100.0, Math.round(at.y() * 100) / 100.0)
                : map.get().nearest(at.cell()).center();
    }
}
