package highground.ui.map.layers;

import highground.geometry.Block;
import highground.ui.map.nodes.Pill;
import highground.ui.touch.KeptNodes;
import highground.view.map.HeightLabels;
import highground.view.map.HeightLabels.Spot;
import highground.view.map.MapView;
import java.util.List;
import javafx.scene.paint.Color;

/** Writes "+2 m" on each stretch of raised or sunken ground. */
public final class HeightLabelLayer extends Overlay {

    private static final int MOST = 60;

    private final KeptNodes<Spot> drawn = new KeptNodes<>(sheet.getChildren(), this::label);
    private final HeightLabels labels = new HeightLabels();
    private List<Spot> spots = List.of();

    @Override
    public void show(MapView view) {
        List<Spot> next = labels.of(view);
        if (!next.equals(spots)) {
            spots = next;
            panned();
        }
    }

    @Override
    void redraw() {
        drawn.show(List.of());
        panned();
    }

    @Override
    void panned() {
        Block visible = viewport.cells().grown(2);
        drawn.show(spots.stream()
                .filter(spot -> visible.contains(spot.cell()) && pixels(Math.sqrt(spot.area())) > size() * 3.5)
                .limit(MOST)
                .toList());
    }

    private double size() {
        return Math.clamp(viewport.cellPixels() * 0.32, 11 * style.textScale(), 15 * style.textScale());
    }

    private Pill label(Spot spot) {
        Pill pill = new Pill(spot.words(), Color.web("#f6ecd0"), size());
        return pill.at(
                pixels(spot.cell().x() + 0.16) + pill.width() / 2,
                pixels(spot.cell().y() + 0.16) + pill.height() / 2);
    }
}
