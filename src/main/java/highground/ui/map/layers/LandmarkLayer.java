package highground.ui.map.layers;

import highground.board.Landmark;
import highground.ui.map.Palette;
import highground.ui.map.nodes.Pill;
import highground.ui.map.nodes.PortraitArt;
import highground.view.Viewer;
import highground.view.map.MapView;
import java.util.List;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.paint.Color;
import javafx.scene.shape.Circle;

/** A pin and a name for each landmark. Those that the players have not found wear a crossed-out eye. */
public final class LandmarkLayer extends Overlay {
    private List<Landmark> landmarks = List.of();
    private boolean forGm;

    @Override
    public void show(MapView view) {
        if (!view.landmarks().equals(landmarks) || forGm != (view.viewer() == Viewer.GM)) {
            landmarks = view.landmarks();
            forGm = view.viewer() == Viewer.GM;
            redraw();
        }
    }

    @Override
    void redraw() {
        sheet.getChildren().setAll(landmarks.stream().map(this::pin).toList());
    }

    private Node pin(Landmark landmark) {
        Color color = landmark.hidden() ? Palette.SECRET : Palette.GOLD;
        double radius = Math.clamp(pixels(0.28), 7 * style.textScale(), 14 * style.textScale());
        Circle plate = new Circle(radius, Palette.BAR);
        plate.setStroke(color);
        plate.setStrokeWidth(1.5);
        Group pin = new Group(plate);
        String name = landmark.name().isBlank() && landmark.entry() ? "Entry" : landmark.name();
        String icon = landmark.entry()
                ? "mdi2l-location-enter"
                : landmark.hidden()
                        ? "mdi2e-eye-off"
                        : forGm && !landmark.note().isEmpty() ? "mdi2n-note-text" : "mdi2f-flag-variant";
        PortraitArt.icon(icon, radius * 1.35, color).ifPresent(pin.getChildren()::add);
        if (!name.isBlank() && pixels(1) >= 12) {
            Pill label = new Pill(name, color, 12 * style.textScale());
            pin.getChildren().add(label.at(0, radius + label.height() / 2 + 2));
        }
        return placed(pin, landmark.at().center());
    }
}
