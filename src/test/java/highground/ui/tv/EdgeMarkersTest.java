package highground.ui.tv;

import static org.junit.jupiter.api.Assertions.assertEquals;

import highground.ui.map.SampleViews;
import highground.ui.map.Viewport;
import highground.view.map.Portrait;
import highground.view.map.Token;
import java.util.List;
import javafx.geometry.Point2D;
import org.junit.jupiter.api.Test;

class EdgeMarkersTest {
    private static final Viewport TEN_CELLS = new Viewport(100, 0, 0, 1000, 1000, 1);

    @Test
    void onlyAFigureOutOfFrameGetsAMarkerAndItPointsThere() {
        Token below = SampleViews.token("Bodo", Portrait.Team.PARTY, 4, 15);

        assertEquals(
                List.of(new EdgeMarkers.Marker(below.portrait(), new Point2D(450, 960), 90)),
                EdgeMarkers.markers(
                        List.of(SampleViews.token("Ilvar", Portrait.Team.PARTY, 9, 9), below), TEN_CELLS, 25));
    }

    @Test
    void whereTwoWouldOverlapTheHeroIsShown() {
        Token hero = SampleViews.token("Bodo", Portrait.Team.PARTY, 20, 3);
        List<Token> inLine = List.of(SampleViews.token("Ogre", Portrait.Team.FOES, 12, 3), hero);

        assertEquals(
                List.of(hero.portrait()),
                EdgeMarkers.markers(inLine, TEN_CELLS, 25).stream()
                        .map(EdgeMarkers.Marker::portrait)
                        .toList());
    }
}
