package highground.session;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.util.WaitForAsyncUtils;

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

    /** A crash closes the pipe just as stopping does. */
    @Test
    @EnabledOnOs(OS.LINUX)
    void kdesToolEndsWithThePipeThoughItsChildDoesNotShareIt(@TempDir Path folder) throws Exception {
        Path tool = Files.writeString(
                folder.resolve("inhibit"), "#!/bin/sh\nshift 2\n\"$@\" </dev/null\ntouch \"$0.ended\"\n");
        assertTrue(tool.toFile().setExecutable(true));
        Path ended = folder.resolve("inhibit.ended");
        StayAwake awake = new StayAwake(List.of(StayAwake.kde(tool.toString())));
        awake.start();
        Process shell = awake.running().getFirst();
        WaitForAsyncUtils.waitFor(
                30, TimeUnit.SECONDS, () -> shell.descendants().count() == 2);
        assertFalse(Files.exists(ended));
        awake.stop();
        WaitForAsyncUtils.waitFor(30, TimeUnit.SECONDS, () -> Files.exists(ended));
    }
}
