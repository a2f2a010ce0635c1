package highground.ui.map.layers;

import highground.geometry.Cell;
import highground.ui.map.Palette;
import highground.view.map.MapView;
import java.util.Map;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;
import org.jspecify.annotations.Nullable;

/** Where the blows of simulated fights fell. */
public final class HeatLayer extends Overlay {
    private Map<Cell, Integer> blows = Map.of();
    private @Nullable MapView view;

    @Override
    public void show(MapView next) {
        view = next;
        redraw();
    }

    public void showHeat(Map<Cell, Integer> next) {
        blows = next;
        redraw();
    }

    @Override
    void redraw() {
        sheet.getChildren().clear();
        MapView map = view;
        double most = blows.values().stream().max(Integer::compare).orElse(1);
        blows.forEach((cell, count) -> {
            // By the root, or the cells where figures start would outshine all others.
            double heat = Math.sqrt(count / most);
            if (map != null && map.shows(cell) && heat > 0.08) {
                Rectangle spot =
                        new Rectangle(pixels(cell.x() + 0.04), pixels(cell.y() + 0.04), pixels(0.92), pixels(0.92));
                spot.setArcWidth(pixels(0.3));
                spot.setArcHeight(pixels(0.3));
                spot.setFill(Palette.faded(
                        Palette.GOLD.interpolate(Color.web("#ff2a1a"), Math.min(1, 1.3 * heat)), 0.3 + 0.55 * heat));
                spot.getStyleClass().add("heat");
                add(spot);
            }
        });
    }
}
