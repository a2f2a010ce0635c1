package highground.ui.tablet;

import highground.TextMap;
import highground.rules.cinematic.Cinematic;
import javafx.geometry.Point2D;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class AboutTest extends TabletRig {
    @ParameterizedTest
    @EnumSource
    void itShowsTheNoticesAndDrawsEachFinger(Finger kind) throws Exception {
        launch(TextMap.of("A.").encounter(new Cinematic()));
        finger = kind;
        tap("Menu");
        tap("Settings");
        tap("About");
        assertShows("SIL Open Font License");
        tap("Try the screen");
        assertShows("Display 1: 1920 × 1400 pixels");
        Point2D at = ask(() -> scene.lookup("#glass").localToScreen(200, 200));
        drag(at, at.add(100, 50));
        assertShows(kind == Finger.MOUSE ? "Mouse" : "Finger 1");
    }
}
