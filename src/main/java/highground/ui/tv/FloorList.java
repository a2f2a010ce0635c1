package highground.ui.tv;

import highground.pictures.PictureStore;
import highground.ui.map.Fonts;
import highground.ui.map.Palette;
import highground.ui.map.nodes.PortraitRow;
import highground.view.map.FloorView;
import javafx.scene.Group;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;
import javafx.scene.text.Text;

/** The floors that the party knows, with who is on each, and the shown one lit. */
final class FloorList extends Group {
    private static final double WIDTH = PartyPanel.WIDTH - 24;
    private static final double GAP = 6;

    FloorList(PictureStore pictures, FloorView view, double scale) {
        setId("floor-list");
        double y = 0;
        for (FloorView.Entry entry : view.entries()) {
            boolean shown = entry.floor() == view.shown();
            double height = (entry.who().isEmpty() ? 50 : 94) * scale;
            Rectangle plate = Plates.plate(
                    WIDTH * scale, height, 14 * scale, shown ? Color.web("#1f3a5c", 0.95) : Color.web("#14171d", 0.85));
            plate.setStroke(shown ? Palette.ACCENT : Palette.RULE);
            plate.setStrokeWidth((shown ? 3 : 1.5) * scale);
            Text name = Fonts.line(
                    entry.name(), Fonts.semibold(27 * scale), shown ? Palette.TEXT : Palette.DIM, (WIDTH - 32) * scale);
            getChildren()
                    .add(Plates.at(
                            new Group(
                                    plate,
                                    Plates.at(name, 16 * scale, 8 * scale),
                                    Plates.at(
                                            new PortraitRow(pictures, entry.who(), 40 * scale),
                                            16 * scale,
                                            46 * scale)),
                            0,
                            y));
            y += height + GAP * scale;
        }
    }
}
