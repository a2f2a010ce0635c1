package highground.ui.map;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;

class FingerClockTest {
    private final FingerClock clock = new FingerClock();

    @Test
    void ordinaryFramesCountInFull() {
        long down = clock.read(1_000);
        clock.read(1_016);

        assertEquals(50, clock.read(1_050) - down);
    }

    @Test
    void aStallIsNoHold() {
        long down = clock.read(1_000);

        assertTrue(clock.read(4_000) - down < Gestures.HOLD);
    }
}
