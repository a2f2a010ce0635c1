package highground.ui.map.layers;

import highground.geometry.Point;
import highground.pictures.PictureStore;
import highground.ui.map.Palette;
import highground.ui.map.nodes.Outlines;
import highground.ui.map.nodes.Pill;
import highground.ui.map.nodes.PortraitNode;
import highground.view.LiveView;
import highground.view.map.DragView;
import highground.view.map.Leg;
import highground.view.map.MapView;
import highground.view.map.Token;
import highground.view.map.TouchTarget;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Group;
import javafx.scene.paint.Color;
import javafx.scene.shape.Circle;
import org.jspecify.annotations.Nullable;

/** What others are dragging, or what is suggested: each one's way, a copy of the token where it would land, and whom it would strike. */
public final class AlongsideLayer extends Overlay {
    private final PictureStore pictures;
    private List<DragView> drags = List.of();
    private @Nullable MapView view;

    public AlongsideLayer(PictureStore pictures) {
        this.pictures = pictures;
    }

    @Override
    public void show(MapView next) {
        view = next;
        redraw();
    }

    @Override
    public void showLive(LiveView live) {
        if (!live.alongside().equals(drags)) {
            drags = live.alongside();
            redraw();
        }
    }

    @Override
    void redraw() {
        sheet.getChildren().clear();
        MapView map = view;
        if (map != null) {
            drags.forEach(drag -> map.token(drag.who()).ifPresent(token -> draw(drag, token, map)));
        }
    }

    private void draw(DragView drag, Token token, MapView map) {
        Color color = Palette.of(drag);
        Point end = map.spotOf(drag.who(), drag.end());
        List<Point> way = Stream.concat(Leg.of(drag, map).stream().map(Leg::from), Stream.of(end))
                .toList();
        double width = pixels(token.cells().columns() * 0.86);
        PortraitNode face = new PortraitNode(pictures, token.portrait(), width);
        face.relocate(-width / 2, -width / 2);
        Group copy = new Group(new Circle(width * 0.55, color), face);
        copy.getStyleClass().add("alongside");
        copy.setOpacity(0.85);
        drag.forecast().flatMap(forecast -> map.token(forecast.target())).ifPresent(target -> {
            Point at = TouchTarget.spot(target, map);
            add(
                    line(List.of(end, at), Palette.TEXT, 2.5 * style.lineScale(), 8.0, 8.0),
                    placed(
                            Outlines.stroked(
                                    new Circle(pixels(target.cells().columns() * 0.6)),
                                    Palette.TEXT,
                                    3 * style.lineScale()),
                            at));
        });
        if (!drag.meters().isEmpty()) {
            Pill meters = new Pill(drag.meters(), color, 14 * style.textScale());
            copy.getChildren().add(meters.at(0, -width * 0.6 - meters.height() / 2));
        }
        add(line(way, color, 3 * style.lineScale()), placed(copy, end));
    }
}
