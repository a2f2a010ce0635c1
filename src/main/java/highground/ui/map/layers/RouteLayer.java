package highground.ui.map.layers;

import highground.geometry.Cell;
import highground.geometry.Point;
import highground.ui.map.Palette;
import highground.ui.map.nodes.Outlines;
import highground.view.LiveView;
import highground.view.map.DragView;
import highground.view.map.Leg;
import highground.view.map.MapView;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.paint.Color;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Line;
import javafx.scene.shape.Rectangle;
import org.jspecify.annotations.Nullable;

/** The route of a drag, its waypoints and the cell it ends on. Pieces are reused, so a step dirties only the tail. */
public final class RouteLayer extends Overlay {
    private final Group casings = Outlines.sheet();
    private final Group strokes = Outlines.sheet();
    private final Group waypoints = Outlines.sheet();
    private final Rectangle landing = new Rectangle();
    private final List<Leg> legs = new ArrayList<>();
    private List<Cell> pinned = List.of();

    private Optional<DragView> drag = Optional.empty();

    private @Nullable MapView view;

    public RouteLayer() {
        sheet.getChildren().addAll(landing, casings, strokes, waypoints);
        landing.setVisible(false);
    }

    @Override
    public void show(MapView next) {
        view = next;
    }

    @Override
    public void showLive(LiveView live) {
        drag = live.drag();
        update();
    }

    @Override
    void redraw() {
        keepLegs(0);
        pinned = List.of();
        waypoints.getChildren().clear();
        update();
    }

    private void update() {
        MapView map = view;
        if (map == null) {
            return;
        }
        String who = drag.map(DragView::who).orElse("");
        int size = map.sizeOf(who);
        List<Leg> wanted = drag.map(now -> Leg.of(now, map)).orElse(List.of());
        for (int i = 0; i < wanted.size(); i++) {
            if (legs.size() <= i || !legs.get(i).equals(wanted.get(i))) {
                keepLegs(i);
                addLeg(wanted.get(i));
            }
        }
        keepLegs(wanted.size());
        List<Cell> pins = drag.map(DragView::waypoints).orElse(List.of());
        if (!pins.equals(pinned)) {
            pinned = pins;
            waypoints
                    .getChildren()
                    .setAll(pins.stream()
                            .map(cell -> waypoint(map.spotOf(who, cell)))
                            .toList());
        }
        landing.setVisible(drag.isPresent());
        drag.ifPresent(now -> {
            Color color = Palette.of(now);
            Outlines.stroked(landing, color, 2 * style.lineScale()).setFill(Palette.faded(color, 0.22));
            landing.setWidth(pixels(size));
            landing.setHeight(pixels(size));
            placed(landing, new Point(now.end().x(), now.end().y()));
        });
    }

    private void keepLegs(int count) {
        while (legs.size() > count) {
            legs.removeLast();
            casings.getChildren().removeLast();
            strokes.getChildren().removeLast();
        }
    }

    private void addLeg(Leg leg) {
        double width = Math.clamp(pixels(0.13), 3, 6) * style.lineScale();
        boolean tooFar = leg.rank() == DragView.TOO_FAR;
        Double[] dashes = tooFar ? new Double[] {0.1, width * 2.2} : new Double[0];
        legs.add(leg);
        casings.getChildren()
                .add(Outlines.stroked(lineOf(leg), leg.faint() ? Color.TRANSPARENT : Palette.BAR, width + 3, dashes));
        strokes.getChildren()
                .add(Outlines.stroked(
                        lineOf(leg),
                        Palette.faded(Palette.ofRank(leg.rank()), leg.faint() ? 0.5 : 1),
                        leg.faint() ? width / 2 : width,
                        dashes));
    }

    private Line lineOf(Leg leg) {
        return new Line(
                pixels(leg.from().x()),
                pixels(leg.from().y()),
                pixels(leg.to().x()),
                pixels(leg.to().y()));
    }

    private Node waypoint(Point at) {
        Circle pin = new Circle(7 * style.lineScale(), Palette.TEXT);
        pin.setStroke(Palette.BAR);
        pin.setStrokeWidth(3);
        return placed(pin, at);
    }
}
