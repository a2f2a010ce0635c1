package highground.ui.map.nodes;

import highground.pictures.PictureStore;
import highground.ui.map.Fonts;
import highground.ui.map.Palette;
import highground.view.map.Portrait;
import java.util.List;
import javafx.scene.Group;

/** Who is on a floor, as a row of small portraits. */
public final class PortraitRow extends Group {
    private static final int MOST = 4;

    public PortraitRow(PictureStore pictures, List<Portrait> who, double diameter) {
        int shown = who.size() > MOST ? MOST - 1 : who.size();
        double pace = diameter * 1.04;
        for (int i = 0; i < shown; i++) {
            PortraitNode face = new PortraitNode(pictures, who.get(i), diameter);
            face.relocate(i * pace, 0);
            getChildren().add(face);
        }
        if (shown < who.size()) {
            getChildren()
                    .add(Fonts.centered(
                            Fonts.text("+" + (who.size() - shown), Fonts.semibold(diameter * 0.58), Palette.DIM),
                            (shown + 0.55) * pace,
                            diameter / 2));
        }
    }
}
