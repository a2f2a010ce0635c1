package highground.ui.tv;

import highground.view.tv.TvSetup;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;

/** Tells the displays apart. JavaFX gives them no names, so each goes by its size in pixels. */
final class Displays {
    private Displays() {}

    record Display(String id, String label, Rectangle2D bounds) {}

    /** @param scale display pixels to one of JavaFX's */
    record Plugged(Rectangle2D bounds, double scale) {}

    /** All but the one under the tablet's window; if that lies on none, all but the first. */
    static List<Display> besides(Point2D tablet, List<Plugged> plugged) {
        Optional<Plugged> own = plugged.stream()
                .filter(screen -> screen.bounds().contains(tablet))
                .findFirst()
                .or(() -> plugged.stream().findFirst());
        List<Plugged> others = plugged.stream()
                // A mirror shares the tablet's place.
                .filter(screen -> own.filter(mine -> mine.bounds()
                                        .contains(
                                                screen.bounds().getMinX() + 1,
                                                screen.bounds().getMinY() + 1)
                                || screen.bounds().contains(tablet))
                        .isEmpty())
                .sorted(Comparator.comparingDouble(
                                (Plugged screen) -> screen.bounds().getMinX())
                        .thenComparingDouble(screen -> screen.bounds().getMinY()))
                .toList();
        Map<String, Integer> seen = new HashMap<>();
        List<Display> displays = new ArrayList<>();
        for (Plugged screen : others) {
            String size = Math.round(screen.bounds().getWidth() * screen.scale()) + " × "
                    + Math.round(screen.bounds().getHeight() * screen.scale());
            int count = seen.merge(size, 1, Integer::sum);
            String label = count == 1 ? size : size + " (" + count + ")";
            displays.add(new Display(label.replace(" × ", "x"), label, screen.bounds()));
        }
        return displays;
    }

    /** @param anyWillDo whether another display may stand in for a chosen one that is missing */
    static Optional<Display> choose(List<Display> displays, String chosen, boolean anyWillDo) {
        if (chosen.equals(TvSetup.WINDOW)) {
            return Optional.empty();
        }
        return displays.stream()
                .filter(display -> display.id().equals(chosen))
                .findFirst()
                .or(() -> displays.stream()
                        .filter(_ -> anyWillDo || chosen.equals(TvSetup.ANY_SCREEN))
                        .findFirst());
    }
}
