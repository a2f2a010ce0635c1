package highground.ui.map;

import highground.board.Footing;
import highground.geometry.Block;
import highground.geometry.Cell;
import highground.geometry.Point;
import highground.view.DragView;
import highground.view.LiveView;
import highground.view.MapView;
import highground.view.Token;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.paint.Color;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Line;
import javafx.scene.shape.Rectangle;

/** The route of a drag, its waypoints and the cell it ends on. Pieces are reused, so a step dirties only the tail. */
final class RouteLayer extends Overlay {
    private final Group casings = Outlines.sheet();
    private final Group strokes = Outlines.sheet();
    private final Group waypoints = Outlines.sheet();
    private final Rectangle landing = new Rectangle();
    private final List<Leg> legs = new ArrayList<>();
    private List<Cell> pinned = List.of();
    private List<Token> tokens = List.of();
    private Function<Block, Point> spot = Block::center;
    private Optional<DragView> drag = Optional.empty();

    private Predicate<Cell> shown = _ -> true;

    /** It is faint where it runs on a floor that does not show. */
    private record Leg(Point from, Point to, int rank, boolean faint) {}

    RouteLayer() {
        sheet.getChildren().addAll(landing, casings, strokes, waypoints);
        landing.setVisible(false);
    }

    @Override
    public void show(MapView view) {
        tokens = view.tokens();
        shown = view::shows;
        spot = new Footing(view.layout())::spot;
    }

    @Override
    void showLive(LiveView live) {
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
        int size = drag.flatMap(now -> tokens.stream()
                        .filter(token -> token.id().equals(now.who()))
                        .findFirst())
                .map(token -> token.cells().columns())
                .orElse(1);
        List<Leg> wanted = legsOf(drag.map(DragView::route).orElse(List.of()), size);
        for (int i = 0; i < wanted.size(); i++) {
            if (legs.size() <= i || !legs.get(i).equals(wanted.get(i))) {
                keepLegs(i);
                add(wanted.get(i));
            }
        }
        keepLegs(wanted.size());
        List<Cell> pins = drag.map(DragView::waypoints).orElse(List.of());
        if (!pins.equals(pinned)) {
            pinned = pins;
            waypoints
                    .getChildren()
                    .setAll(pins.stream()
                            .map(cell -> waypoint(spot.apply(Block.square(cell, size))))
                            .toList());
        }
        landing.setVisible(drag.isPresent());
        drag.ifPresent(now -> {
            Color color = now.refusal().isEmpty() ? Palette.ofRank(now.rank()) : Palette.BAD;
            Outlines.stroked(landing, color, 2 * look.lineScale()).setFill(Palette.faded(color, 0.22));
            landing.setWidth(pixels(size));
            landing.setHeight(pixels(size));
            placed(landing, new Point(now.end().x(), now.end().y()));
        });
    }

    private List<Leg> legsOf(List<DragView.Step> route, int size) {
        List<Leg> all = new ArrayList<>();
        for (int i = 1; i < route.size(); i++) {
            DragView.Step step = route.get(i);
            Point from = spot.apply(Block.square(route.get(i - 1).cell(), size));
            boolean faint = !shown.test(step.cell());
            for (Point bend : step.bends()) {
                all.add(new Leg(from, bend, step.rank(), faint));
                from = bend;
            }
            all.add(new Leg(from, spot.apply(Block.square(step.cell(), size)), step.rank(), faint));
        }
        return all;
    }

    private void keepLegs(int count) {
        while (legs.size() > count) {
            legs.removeLast();
            casings.getChildren().removeLast();
            strokes.getChildren().removeLast();
        }
    }

    private void add(Leg leg) {
        double width = Math.clamp(pixels(0.13), 3, 6) * look.lineScale();
        boolean tooFar = leg.rank() == DragView.TOO_FAR;
        Double[] dashes = tooFar ? new Double[] {0.1, width * 2.2} : new Double[0];
        legs.add(leg);
        casings.getChildren()
                .add(Outlines.stroked(line(leg), leg.faint() ? Color.TRANSPARENT : Palette.BAR, width + 3, dashes));
        strokes.getChildren()
                .add(Outlines.stroked(
                        line(leg),
                        Palette.faded(Palette.ofRank(leg.rank()), leg.faint() ? 0.5 : 1),
                        leg.faint() ? width / 2 : width,
                        dashes));
    }

    private Line line(Leg leg) {
        return new Line(
                pixels(leg.from().x()),
                pixels(leg.from().y()),
                pixels(leg.to().x()),
                pixels(leg.to().y()));
    }

    private Node waypoint(Point at) {
        Circle pin = new Circle(7 * look.lineScale(), Palette.TEXT);
        pin.setStroke(Palette.BAR);
        pin.setStrokeWidth(3);
        return placed(pin, at);
    }
}
