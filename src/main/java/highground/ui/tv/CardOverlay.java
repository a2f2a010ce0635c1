package highground.ui.tv;

import highground.geometry.Cell;
import highground.pictures.PictureStore;
import highground.ui.map.Fonts;
import highground.ui.map.Palette;
import highground.ui.map.Viewport;
import highground.ui.map.nodes.FactCard;
import highground.view.LiveView;
import highground.view.LogLine;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Point2D;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.text.Text;
import javafx.scene.transform.Rotate;

/** The cards over the TV's map. On a screen that lies flat they turn to the edge where the acting player sits. */
final class CardOverlay extends Group {
    private final PictureStore pictures;
    private List<Object> shown = List.of();

    CardOverlay(PictureStore pictures) {
        this.pictures = pictures;
    }

    /** @param result to repeat at the player's edge, when the band below the map is not the right way up for them */
    void show(LiveView live, Optional<LogLine> result, int quarterTurns, Viewport viewport, double scale) {
        Optional<LogLine> repeated = result.filter(_ -> quarterTurns != 0);
        List<Object> next = List.of(
                live.card(),
                live.aim(),
                live.area(),
                live.scene(),
                live.aftermath(),
                repeated,
                quarterTurns,
                viewport,
                scale);
        if (next.equals(shown)) {
            return;
        }
        shown = next;
        getChildren().clear();
        boolean sideways = quarterTurns % 2 != 0;
        double across = sideways ? viewport.height() : viewport.width();
        double deep = sideways ? viewport.width() : viewport.height();
        repeated.ifPresent(line -> {
            Text text = Fonts.line(
                    line.text(),
                    Fonts.bold(30 * scale),
                    Palette.of(line.tone()),
                    Math.min(across, 1100 * scale) - 44 * scale);
            Node band = new Group(
                    Plates.plate(Plates.width(text) + 44 * scale, 50 * scale, 25 * scale, Palette.BAR),
                    Plates.at(text, 22 * scale, 7 * scale));
            band.setId("turned-result");
            put(
                    band,
                    quarterTurns,
                    spot(
                            0,
                            (deep - Plates.height(band)) / 2 - (sideways ? 6 : Hud.DEPTH) * scale,
                            quarterTurns,
                            viewport));
        });
        live.card().ifPresent(forecast -> {
            Node card = shrunk(FactCard.of(forecast, 2 * scale), across * 0.6, deep * 0.75);
            card.setId("attack-card");
            double x = (across - card.getBoundsInParent().getWidth()) / 2 - 24 * scale;
            double y = Math.max(0, (deep - card.getBoundsInParent().getHeight()) / 2 - (Hud.DEPTH + 60) * scale);
            Point2D action = viewport.toPane(live.aim()
                    .map(aim -> aim.line().at(0.5))
                    .or(() ->
                            live.area().map(area -> area.at().map(Cell::center).orElse(area.from())))
                    .orElse(viewport.center()));
            Point2D right = spot(x, y, quarterTurns, viewport);
            Point2D left = spot(-x, y, quarterTurns, viewport);
            put(card, quarterTurns, left.distance(action) > right.distance(action) + 1 ? left : right);
        });
        Optional<Node> announced = live.scene()
                .<Node>map(scene -> ScenePoster.of(pictures, scene))
                .or(() -> live.aftermath().map(aftermath -> AftermathPoster.of(pictures, aftermath)));
        announced.ifPresent(poster -> {
            put(
                    shrunk(poster, Math.min(across * 0.94, Plates.width(poster) * scale), deep * 0.94, scale),
                    quarterTurns,
                    spot(0, 0, quarterTurns, viewport));
        });
    }

    private static Node shrunk(Node card, double width, double height) {
        return shrunk(card, width, height, 1);
    }

    private static Node shrunk(Node card, double width, double height, double most) {
        double factor = Math.min(most, Math.min(width / Plates.width(card), height / Plates.height(card)));
        card.setScaleX(factor);
        card.setScaleY(factor);
        return card;
    }

    /** From the middle of the map, so far to the reader's right and so far toward them. */
    private static Point2D spot(double right, double toward, int quarterTurns, Viewport viewport) {
        return new Rotate(90 * quarterTurns).transform(right, toward).add(viewport.width() / 2, viewport.height() / 2);
    }

    private void put(Node card, int quarterTurns, Point2D middle) {
        Plates.turnAbout(card, quarterTurns, middle.getX(), middle.getY());
        getChildren().add(card);
    }
}
