package highground.ui.tablet.tv;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import javafx.geometry.Rectangle2D;
import org.junit.jupiter.api.Test;

class MirrorsTest {
    private static final Rectangle2D TABLET = new Rectangle2D(0, 0, 1280, 800);

    @Test
    void displaysInOnePlaceAreMirrorsWhateverTheirSizes() {
        assertTrue(Mirrors.among(List.of(TABLET, TABLET)));
        assertTrue(Mirrors.among(List.of(TABLET, new Rectangle2D(0, 0, 1920, 1080))));
        assertFalse(Mirrors.among(List.of(TABLET, new Rectangle2D(1024, 0, 1920, 1080))));
        assertFalse(Mirrors.among(List.of(TABLET)));
    }
}
