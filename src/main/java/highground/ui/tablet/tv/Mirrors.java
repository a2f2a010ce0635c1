package highground.ui.tablet.tv;

import java.util.List;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.stage.Screen;

/** Most systems report mirrored displays as one, so the GM has to be asked. X11 reports each, all in the same place. */
public final class Mirrors {
    private Mirrors() {}

    public static boolean reported() {
        return among(Screen.getScreens().stream().map(Screen::getBounds).toList());
    }

    /** By their corners, since displays of different densities may seem to overlap. */
    static boolean among(List<Rectangle2D> displays) {
        long places = displays.stream()
                .map(display -> new Point2D(display.getMinX(), display.getMinY()))
                .distinct()
                .count();
        return places < displays.size();
    }
}
