package highground.app;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

@DisabledOnOs(OS.WINDOWS)
class StayAwakeTest {
    @Test
    void oneToolRunsFromStartToStopAndAMissingOneIsPassedOver() throws InterruptedException {
        StayAwake awake = new StayAwake(List.of(List.of("no-such-inhibitor"), List.of("cat")));
        awake.start();
        awake.start();
        List<Process> running = awake.running();
        assertEquals(1, running.size());
        assertTrue(running.getFirst().isAlive());

        awake.stop();
        assertEquals(0, running.getFirst().waitFor());
    }
}
