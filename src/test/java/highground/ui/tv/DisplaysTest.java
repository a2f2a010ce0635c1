package highground.ui.tv;

import static org.junit.jupiter.api.Assertions.assertEquals;

import highground.view.tv.TvSetup;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import org.junit.jupiter.api.Test;

class DisplaysTest {
    private static final Displays.Plugged TABLET = at(0, 1280, 800, 1);
    private static final Displays.Plugged TV = at(1280, 1920, 1080, 1);
    private static final Point2D ON_TABLET = new Point2D(640, 400);

    private static Displays.Plugged at(double x, double width, double height, double scale) {
        return new Displays.Plugged(new Rectangle2D(x, 0, width, height), scale);
    }

    private static List<String> ids(Point2D controls, Displays.Plugged... plugged) {
        return Displays.besides(controls, List.of(plugged)).stream()
                .map(Displays.Display::id)
                .toList();
    }

    @Test
    void theDisplayUnderTheControlsIsNeverOffered() {
        assertEquals(List.of("1920x1080"), ids(ON_TABLET, TV, TABLET));
        assertEquals(List.of("1280x800"), ids(new Point2D(2000, 400), TV, TABLET));
        assertEquals(List.of("1920x1080"), ids(new Point2D(-32000, -32000), TABLET, TV));
    }

    @Test
    void aMirrorIsNoSecondDisplay() {
        assertEquals(List.of(), ids(ON_TABLET, TABLET, at(0, 1920, 1080, 1)));
    }

    @Test
    void aDisplayGoesByItsRealPixelsAndTwinsAreNumberedFromTheLeft() {
        assertEquals(List.of("3840x2160"), ids(ON_TABLET, TABLET, at(1280, 1920, 1080, 2)));

        List<Displays.Display> twins = Displays.besides(ON_TABLET, List.of(TABLET, at(3200, 1920, 1080, 1), TV));
        assertEquals(
                List.of("1920x1080", "1920x1080 (2)"),
                twins.stream().map(Displays.Display::id).toList());
        assertEquals(TV.bounds(), twins.getFirst().bounds());
    }

    @Test
    void anotherDisplayStandsInForTheChosenOneOnlyWhenAsked() {
        List<Displays.Display> others = Displays.besides(ON_TABLET, List.of(TABLET, TV, at(3200, 1024, 768, 1)));

        assertEquals(Optional.of(others.getLast()), Displays.choose(others, "1024x768", false));
        assertEquals(Optional.of(others.getFirst()), Displays.choose(others, TvSetup.ANY_SCREEN, false));
        assertEquals(Optional.empty(), Displays.choose(others, "3840x2160", false));
        assertEquals(Optional.of(others.getFirst()), Displays.choose(others, "3840x2160", true));
        assertEquals(Optional.empty(), Displays.choose(others, TvSetup.WINDOW, true));
    }
}
