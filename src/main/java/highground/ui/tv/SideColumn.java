package highground.ui.tv;

import highground.pictures.PictureStore;
import highground.ui.map.Palette;
import highground.view.ScreenView;
import javafx.scene.Group;
import javafx.scene.shape.Rectangle;
import javafx.scene.transform.Scale;

/** The TV's left side: the party from the top, and the floors beneath it. */
final class SideColumn extends Group {
    /** Takes the width that the map leaves for it, which is 0 where it lies over the map. */
    SideColumn(PictureStore pictures, ScreenView view, boolean withParty, double width, double height, double scale) {
        double margin = 12 * scale;
        FloorList floors = new FloorList(pictures, view.map().floors(), scale);
        boolean both = withParty && !view.party().heroes().isEmpty();
        double listed = Math.max(0, Plates.height(floors));
        double shrink = Math.min(1, height * (both ? 0.4 : 0.95) / Math.max(1, listed));
        floors.getTransforms().add(new Scale(shrink, shrink));
        getChildren()
                .addAll(
                        new Rectangle(width, height, Palette.BAR),
                        Plates.at(floors, margin, both ? height - shrink * listed - margin / 2 : margin));
        if (both) {
            getChildren()
                    .add(Plates.at(
                            new PartyPanel(pictures, view.party(), height - shrink * listed - 2 * margin, scale),
                            margin,
                            margin / 2));
        }
    }
}
