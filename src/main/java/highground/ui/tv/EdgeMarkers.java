package highground.ui.tv;

import highground.pictures.PictureStore;
import highground.ui.map.Palette;
import highground.ui.map.Viewport;
import highground.ui.map.nodes.PortraitNode;
import highground.view.map.Portrait;
import highground.view.map.Token;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Polygon;
import javafx.scene.transform.Rotate;

/** A small portrait at the screen's edge for each figure that is out of frame, pointing toward it. */
final class EdgeMarkers extends Group {
    private final PictureStore pictures;
    private final Map<Portrait, PortraitNode> portraits = new HashMap<>();
    private List<Marker> shown = List.of();
    private double shownRadius;

    record Marker(Portrait portrait, Point2D at, double degrees) {}

    EdgeMarkers(PictureStore pictures) {
        this.pictures = pictures;
    }

    /** Where two would overlap, whoever acts comes first, then the party, then the nearer. */
    static List<Marker> markers(List<Token> tokens, Viewport viewport, double radius) {
        double inset = 1.6 * radius;
        List<Marker> markers = new ArrayList<>();
        if (Math.min(viewport.width(), viewport.height()) <= 2 * inset) {
            return markers;
        }
        Rectangle2D screen = new Rectangle2D(0, 0, viewport.width(), viewport.height());
        List<Token> away = tokens.stream()
                .filter(token -> !token.pose().isOut()
                        && !screen.contains(viewport.toPane(token.cells().center())))
                .sorted(Comparator.comparing((Token token) -> !token.acting())
                        .thenComparing(token -> token.portrait().team())
                        .thenComparingDouble(token -> token.cells().center().distanceTo(viewport.center())))
                .toList();
        for (Token token : away) {
            Point2D real = viewport.toPane(token.cells().center());
            Point2D at = new Point2D(
                    Math.clamp(real.getX(), inset, viewport.width() - inset),
                    Math.clamp(real.getY(), inset, viewport.height() - inset));
            if (markers.stream().allMatch(other -> other.at().distance(at) > 1.5 * radius)) {
                markers.add(new Marker(
                        token.portrait(),
                        at,
                        Math.toDegrees(Math.atan2(real.getY() - at.getY(), real.getX() - at.getX()))));
            }
        }
        return markers;
    }

    void show(List<Token> tokens, Viewport viewport, double radius) {
        List<Marker> next = markers(tokens, viewport, radius);
        if (next.equals(shown) && radius == shownRadius) {
            return;
        }
        Map<Portrait, PortraitNode> spare = new HashMap<>(radius == shownRadius ? portraits : Map.of());
        portraits.clear();
        shown = next;
        shownRadius = radius;
        getChildren().clear();
        for (Marker marker : next) {
            PortraitNode portrait = Objects.requireNonNullElseGet(
                    spare.remove(marker.portrait()), () -> new PortraitNode(pictures, marker.portrait(), 2 * radius));
            portraits.put(marker.portrait(), portrait);
            Polygon arrow = new Polygon(1.6 * radius, 0, 0.6 * radius, -0.9 * radius, 0.6 * radius, 0.9 * radius);
            arrow.setFill(Palette.TEXT);
            arrow.setStroke(Palette.VOID);
            arrow.getTransforms().add(new Rotate(marker.degrees()));
            Group node = new Group(
                    arrow,
                    new Circle(radius * 1.1, Palette.TEXT),
                    new Circle(radius * 1.02, Palette.VOID),
                    Plates.at(portrait, -radius, -radius));
            getChildren().add(Plates.at(node, marker.at().getX(), marker.at().getY()));
        }
    }
}
