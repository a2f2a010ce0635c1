package highground.ui.touch;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.testfx.api.FxToolkit;
import org.testfx.util.WaitForAsyncUtils;

@Tag("window")
class SteadyClockTest {
    @Test
    void framesCountInFullAndAStallIsNoHold() throws Exception {
        FxToolkit.registerPrimaryStage();
        List<Long> counted = WaitForAsyncUtils.waitForAsyncFx(60_000, () -> {
            SteadyClock clock = new SteadyClock();
            return Stream.of(1_000L, 1_016L, 1_050L, 4_000L)
                    .map(millis -> {
                        clock.handle(millis * 1_000_000);
                        return clock.getAsLong();
                    })
                    .toList();
        });
        assertEquals(50, counted.get(2) - counted.get(0));
        assertEquals(60, counted.get(3) - counted.get(2));
    }
}
