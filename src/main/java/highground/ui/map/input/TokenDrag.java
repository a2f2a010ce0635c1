package highground.ui.map.input;

import highground.geometry.Block;
import highground.geometry.Cell;
import highground.geometry.Point;
import highground.ui.map.Camera;
import highground.ui.map.Viewport;
import highground.view.map.DragView;
import highground.view.map.Token;
import highground.view.map.TouchTarget;
import highground.view.map.TouchTiming;
import java.util.ArrayList;
import java.util.List;
import javafx.geometry.Point2D;
import org.jspecify.annotations.Nullable;

/** A token on its way under a finger, with the waypoints that its pauses have set. */
final class TokenDrag {
    private static final double EDGE = 28;
    private static final double EDGE_PIXELS_PER_MILLI = 0.45;

    private final GestureSurface surface;
    private final MapIntents intents;
    private final Token token;
    private final Point grip;
    private final List<Cell> waypoints = new ArrayList<>();
    private Point2D finger;
    private Cell over;
    private long restingSince;
    private long lastTick;
    private boolean leftWaypoint;
    private @Nullable Cell changedFloorAt;

    TokenDrag(GestureSurface surface, MapIntents intents, Token token, Point2D pressed, long now) {
        this.surface = surface;
        this.intents = intents;
        this.token = token;
        Point at = surface.camera().toMap(pressed);
        // A small token jumps under the finger, so the cell touched is the cell meant; a large one keeps its grip.
        Point held = token.cells().nearest(at.cell()).center();
        grip = token.cells().center().plus(-held.x(), -held.y());
        finger = pressed;
        over = origin();
        restingSince = now;
        lastTick = now;
    }

    private Cell origin() {
        return new Cell(token.cells().x(), token.cells().y());
    }

    void moveTo(Point2D next, long now) {
        finger = next;
        Point center = surface.camera().toMap(next).plus(grip.x(), grip.y());
        surface.carry(token.id(), center);
        Cell cell = surface.view()
                .map(view -> TouchTarget.cornerUnder(center, token.cells().columns(), view))
                .orElse(over);
        if (!cell.equals(over)) {
            over = cell;
            changedFloorAt = null;
            restingSince = now;
            surface.fillRing(center, 0);
            takeBackWaypoints();
            intents.dragged(token.id(), List.copyOf(waypoints), over);
        }
    }

    private void takeBackWaypoints() {
        if (waypoints.isEmpty()) {
            return;
        }
        Cell last = waypoints.getLast();
        boolean retraced = surface.drag().stream()
                .flatMap(drag -> drag.route().stream())
                .map(DragView.Step::cell)
                .takeWhile(cell -> !cell.flat().equals(last))
                .anyMatch(this::isOver);
        if (isOverOrigin()) {
            waypoints.clear();
        } else if (retraced || (leftWaypoint && over.equals(last))) {
            waypoints.removeLast();
            leftWaypoint = true;
        } else {
            // A finger that only wavers on the cell's edge has not left it.
            leftWaypoint |= over.stepsTo(last) >= 2;
        }
    }

    private boolean isOver(Cell place) {
        return place.flat().equals(over)
                && surface.view().filter(view -> view.shows(place)).isPresent();
    }

    private boolean isOverOrigin() {
        return over.equals(origin())
                && surface.drag().stream()
                        .flatMap(drag -> drag.route().stream())
                        .findFirst()
                        .map(first -> surface.view()
                                .filter(view -> view.shows(first.cell()))
                                .isPresent())
                        .orElse(true);
    }

    void tick(long now) {
        scrollAtEdge(now);
        if (surface.drag().filter(drag -> !drag.way().isEmpty()).isPresent()) {
            restOnWay(now);
            return;
        }
        boolean mayPin = !isOverOrigin()
                && !over.equals(changedFloorAt)
                && !waypoints.contains(over)
                && surface.drag()
                        .filter(drag -> drag.forecast().isEmpty()
                                && drag.refusal().isEmpty()
                                && !drag.route().isEmpty())
                        .isPresent();
        if (!mayPin) {
            restingSince = now;
        }
        double share = TouchTiming.USUAL.waypoint().share(now - restingSince);
        surface.fillRing(Block.square(over, token.cells().columns()).center(), share < 1 ? share : 0);
        if (share >= 1) {
            waypoints.add(over);
            leftWaypoint = false;
            intents.dragged(token.id(), List.copyOf(waypoints), over);
        }
    }

    /** The seat keeps the waypoints of the floor that is left. */
    private void restOnWay(long now) {
        double share = TouchTiming.USUAL.stairs().share(now - restingSince);
        surface.fillRing(Block.square(over, token.cells().columns()).center(), share < 1 ? share : 0);
        if (share >= 1) {
            waypoints.clear();
            restingSince = now;
            changedFloorAt = over;
            intents.rested(token.id());
        }
    }

    /** At the screen's edge, more of the map slides in. */
    private void scrollAtEdge(long now) {
        double step = Math.min(50, now - lastTick) * EDGE_PIXELS_PER_MILLI;
        lastTick = now;
        Camera camera = surface.camera();
        Viewport viewport = camera.viewport();
        Block map = surface.view().map(view -> view.layout().board().block()).orElse(Block.EMPTY);
        Point2D at = viewport.toPane(camera.toMap(finger));
        Point2D end = viewport.toPane(new Point(map.columns(), map.rows()));
        double dx = push(at.getX(), viewport.left(), end.getX(), viewport.width());
        double dy = push(at.getY(), viewport.top(), end.getY(), viewport.height());
        if (dx != 0 || dy != 0) {
            camera.panBy(dx * step, dy * step);
            moveTo(finger, now);
        }
    }

    private static double push(double at, double mapFrom, double mapTo, double room) {
        if (at < EDGE && mapFrom < 0) {
            return 1;
        }
        return at > room - EDGE && mapTo > room ? -1 : 0;
    }

    void drop() {
        try {
            intents.dropped(token.id(), List.copyOf(waypoints), over);
        } finally {
            release();
        }
    }

    void cancel() {
        release();
        intents.letGo(token.id());
    }

    private void release() {
        surface.fillRing(over.center(), 0);
        surface.carry(token.id(), null);
    }
}
