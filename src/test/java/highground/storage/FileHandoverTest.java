package highground.storage;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FileHandoverTest {
    @TempDir
    Path home;

    @Test
    void aFileReachesTheCopyThatWatchesAndOneThatWasWithdrawnOrIsStaleNeverDoes() throws Exception {
        BlockingQueue<Path> heard = new LinkedBlockingQueue<>();
        try (FileHandover first = new FileHandover(home);
                FileHandover second = new FileHandover(home)) {
            assertFalse(second.hand(Path.of("withdrawn.png"), Duration.ZERO));
            Path stale = Files.writeString(
                    home.resolve("inbox/old.open"),
                    home.resolve("stale.png").toUri().toString());
            Files.setLastModifiedTime(stale, FileTime.fromMillis(0));
            Files.writeString(home.resolve("inbox/garbled.open"), "file: ?");
            first.watch(heard::add);
            for (String name : List.of("my cave #2 100%.png", "next.png")) {
                assertTrue(second.hand(Path.of(name), Duration.ofMinutes(1)));
                assertEquals(Path.of(name).toAbsolutePath(), heard.take());
            }
            assertEquals(List.of(), Disk.list(home.resolve("inbox")));
        }
    }
}
