package highground.ui.map.layers;

import highground.board.TokenPlacement;
import highground.geometry.Cell;
import highground.geometry.Point;
import highground.geometry.Segment;
import highground.geometry.Template;
import highground.ui.map.Palette;
import highground.ui.map.nodes.Outlines;
import highground.ui.map.nodes.Pill;
import highground.view.LiveView;
import highground.view.map.AreaView;
import highground.view.map.MapView;
import highground.view.map.Token;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.paint.Color;
import javafx.scene.shape.Circle;
import javafx.scene.shape.PathElement;

/** A power that is being aimed: its range, its area, and what each figure in it would take. */
public final class AreaLayer extends Overlay {
    /** Goes under the tokens, which the rest of this layer lies over. */
    public final Overlay ground = new Ground();

    private Optional<AreaView> area = Optional.empty();
    private Optional<MapView> view = Optional.empty();

    @Override
    public void show(MapView next) {
        view = Optional.of(next);
        if (area.isPresent()) {
            redraw();
        }
    }

    @Override
    public void showLive(LiveView live) {
        if (!live.area().equals(area)) {
            area = live.area();
            ground.redraw();
            redraw();
        }
    }

    @Override
    void redraw() {
        sheet.getChildren().clear();
        area.ifPresent(shown -> view.ifPresent(map -> draw(shown, map)));
    }

    private void draw(AreaView shown, MapView map) {
        List<Node> labels = new ArrayList<>();
        // Zoomed out there is no room for every label, and a friend's matters most.
        shown.covered().stream()
                .sorted(Comparator.comparing(each -> each.lot() != AreaView.Lot.FRIEND_HARMED))
                .forEach(each -> map.tokens().stream()
                        .filter(token -> token.id().equals(each.id()))
                        .forEach(token -> mark(each, token, map, labels)));
        sheet.getChildren().addAll(labels);
        shown.at()
                .filter(_ -> !shown.obstacle().isEmpty())
                .map(Cell::center)
                .ifPresent(at -> add(new Pill(shown.obstacle(), Palette.BAD, 16 * style.textScale())
                        .onScreen(pixels(at.x()), pixels(at.y()) - 72, viewport)));
    }

    private void mark(AreaView.Covered covered, Token token, MapView map, List<Node> labels) {
        Color color = color(covered.lot());
        Point at = new TokenPlacement(map.layout()).spot(token.cells());
        double radius = pixels(token.cells().columns() * 0.56);
        add(
                placed(Outlines.stroked(new Circle(radius), Palette.CASING, 6 * style.lineScale()), at),
                placed(Outlines.stroked(new Circle(radius), color, 3 * style.lineScale()), at));
        if (!covered.brief().isEmpty()) {
            double size = Math.clamp(pixels(0.33), 11 * style.textScale(), 16 * style.textScale());
            Pill pill = new Pill(covered.brief(), color, size);
            pill.onScreen(pixels(at.x()), pixels(at.y()) - radius - pill.height() * 0.2, viewport);
            if (labels.stream().noneMatch(other -> other.getBoundsInParent().intersects(pill.getBoundsInParent()))) {
                labels.add(pill);
            }
        }
    }

    private static Color color(AreaView.Lot lot) {
        return switch (lot) {
            case HELPED -> Palette.GOOD;
            case HARMED -> Palette.GOLD;
            case FRIEND_HARMED -> Palette.PINK;
        };
    }

    private final class Ground extends Overlay {

        @Override
        void redraw() {
            sheet.getChildren().clear();
            area.ifPresent(this::draw);
        }

        private void draw(AreaView shown) {
            double width = 3 * style.lineScale();
            Color color = shown.obstacle().isEmpty() ? Palette.GOLD : Palette.BAD;
            if (shown.range() > 0) {
                Template range = new Template(
                        Template.Shape.CIRCLE,
                        new Segment(shown.from(), shown.from().plus(shown.range(), 0)));
                add(line(range.outline(), Palette.TEXT, width * 0.6, 3 * width, 3 * width));
            }
            List<PathElement> cells = new ArrayList<>();
            for (Cell cell : shown.cells().cells()) {
                Point corner = new Point(cell.x(), cell.y());
                cells.addAll(Outlines.around(
                        List.of(corner, corner.plus(1, 0), corner.plus(1, 1), corner.plus(0, 1)), pixels(1)));
            }
            add(Outlines.filled(cells, Palette.faded(color, 0.36)));
            if (!shown.outline().isEmpty()) {
                add(Outlines.outlined(Outlines.around(shown.outline(), pixels(1)), color, width));
            }
            shown.at()
                    .map(Cell::center)
                    .filter(_ -> shown.range() > 0 || shown.outline().isEmpty())
                    .ifPresent(at -> add(
                            line(List.of(shown.from(), at), color, width * 0.7, width, 2.5 * width),
                            placed(new Circle(1.6 * width, color), at)));
        }
    }
}
