package highground.ui.map.input;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;

import highground.geometry.Cell;
import highground.geometry.Point;
import highground.ui.map.RecordingMap;
import highground.ui.map.Viewport;
import highground.view.map.TouchTiming;
import java.util.List;
import javafx.geometry.Point2D;
import org.junit.jupiter.api.Test;

/** The clock is in the tests' hands, and there is no window. */
class GesturesTest {
    private static final int FINGER = 1;
    private static final int OTHER = 2;
    private static final long PAUSE = TouchTiming.USUAL.waypoint().full();

    private final RecordingMap map = new RecordingMap();
    private final Gestures gestures = new Gestures(map, map);
    private long now;

    private Point2D at(double x, double y) {
        return map.camera().toScene(new Point(x, y));
    }

    private Point2D on(int x, int y) {
        return at(x + 0.5, y + 0.5);
    }

    private void down(Point2D at) {
        gestures.down(FINGER, at, now);
    }

    private void move(Point2D to) {
        gestures.move(FINGER, to, now);
    }

    private void up(Point2D at) {
        gestures.up(FINGER, at, now);
    }

    /** Frame by frame. */
    private void rest(long millis) {
        for (long end = now + millis; now < end; ) {
            now = Math.min(end, now + 16);
            gestures.tick(now);
        }
    }

    private void assertHeard(String... intents) {
        assertEquals(List.of(intents), map.heard);
        map.heard.clear();
    }

    @Test
    void anUnsteadyTapIsStillATap() {
        down(on(2, 2));
        move(on(2, 2).add(Gestures.SLOP, 0));
        rest(Gestures.HOLD - 1);
        up(on(2, 2).add(Gestures.SLOP, 0));

        assertHeard("let go of Hero", "tapped Hero");
        assertFalse(gestures.needsTicks());
    }

    @Test
    void tapsFindDoorsAndGroundButNothingOffTheMap() {
        for (Point2D spot : List.of(at(8.1, 4.5), on(5, 5), on(-2, 5))) {
            down(spot);
            up(spot);
        }
        assertHeard("tapped a door", "tapped 5,5");
    }

    @Test
    void aHoldComesOnceAndIsNoTap() {
        for (Point2D spot : List.of(on(2, 2), on(5, 5), at(8, 4.5))) {
            down(spot);
            rest(3 * Gestures.HOLD);
            up(spot);
        }
        assertHeard("let go of Hero", "held Hero", "held 5,5", "held a door");
    }

    @Test
    void aDragTellsEachNewCellAndDropsWhereTheFingerLifts() {
        down(on(2, 2));
        move(on(4, 2));
        move(on(4, 2).add(5, 5));
        up(on(6, 3));

        assertHeard("dragged to 4,2", "dragged to 6,3", "dropped on 6,3");
        assertNull(map.carried);
    }

    @Test
    void theGroundAndATokenThatMayNotMoveBothPan() {
        for (Cell cell : List.of(new Cell(5, 5), new Cell(10, 6))) {
            Point2D from = map.camera().toScene(cell.center());
            down(from);
            up(from.add(-60, 25));
            assertEquals(from.add(-60, 25), map.camera().toScene(cell.center()));
        }
        assertHeard();
    }

    @Test
    void aPauseSetsAWaypointAndGoingHomeRemovesIt() {
        down(on(2, 2));
        move(on(2, 5));
        rest(PAUSE - 1);
        assertHeard("dragged to 2,5");
        rest(1);
        move(on(6, 5));
        move(on(2, 2));
        assertHeard("dragged to 2,5 via 2,5", "dragged to 6,5 via 2,5", "dragged to 2,2");
    }

    @Test
    void readingAForecastSetsNoWaypoint() {
        map.forecasting = true;
        down(on(2, 2));
        move(on(2, 5));
        rest(3 * PAUSE);
        up(on(2, 5));

        assertHeard("dragged to 2,5", "dropped on 2,5");
    }

    @Test
    void theFacingPointerTurnsItsToken() {
        down(map.heroPointer());
        move(on(2, 6));
        assertHeard();
        up(on(2, 6));

        assertHeard("turned Hero S");
    }

    @Test
    void aSleeveChangesNothingAboutADrag() {
        down(on(2, 2));
        gestures.down(OTHER, on(10, 6), now);
        move(on(4, 2));
        Viewport before = map.camera().viewport();
        gestures.move(OTHER, on(12, 8), now);
        gestures.up(OTHER, on(12, 8), now);
        up(on(4, 2));

        assertHeard("dragged to 4,2", "dropped on 4,2");
        assertEquals(before, map.camera().viewport());
    }

    @Test
    void aPinchZoomsAndEndsInNoTap() {
        Point2D still = on(5, 5);
        double cell = map.camera().cellPixels();
        down(still);
        gestures.down(OTHER, still.add(85, 0), now);
        gestures.move(OTHER, still.add(100, 0), now);
        gestures.move(OTHER, still.add(200, 0), now);
        assertEquals(2 * cell, map.camera().cellPixels(), 1e-6);
        assertEquals(0, still.distance(on(5, 5)), 1.5);

        up(still);
        gestures.up(OTHER, still.add(200, 0), now);
        assertHeard();
    }

    @Test
    void aCancelledDragDropsNothing() {
        down(on(2, 2));
        move(on(4, 2));
        gestures.cancel();
        up(on(5, 2));

        assertHeard("dragged to 4,2", "let go of Hero");
        assertNull(map.carried);
    }

    @Test
    void aPressAfterALostReleaseStartsAfresh() {
        down(on(2, 2));
        move(on(4, 2));
        down(on(5, 5));
        up(on(5, 5));

        assertHeard("dragged to 4,2", "let go of Hero", "tapped 5,5");
    }

    @Test
    void aToolTakesStrokesEvenOverTokensUntilAPinchOrAnotherToolVoidsThem() {
        gestures.use(map);
        down(on(2, 2));
        up(on(4, 2));
        assertHeard("began at 2,2", "moved to 4,2", "ended at 4,2");

        down(on(2, 2));
        gestures.down(OTHER, on(6, 6), now);
        gestures.move(OTHER, on(7, 7), now);
        gestures.cancel();
        assertHeard("began at 2,2", "cancelled");

        down(on(2, 2));
        gestures.use(null);
        up(on(2, 2));
        assertHeard("began at 2,2", "cancelled");
    }
}
