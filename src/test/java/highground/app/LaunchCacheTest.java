package highground.app;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LaunchCacheTest {
    @Test
    void aJarThatWasInstalledInAnotherTimeZoneGetsItsDateBack(@TempDir Path folder) throws IOException {
        Instant built = Instant.parse("2027-01-02T12:00:01Z");
        Path jar = Files.setLastModifiedTime(
                Files.createFile(folder.resolve("app.jar")), FileTime.from(built.plusSeconds(5 * 3600)));
        LaunchCache.restoreDate(jar, built);
        assertEquals(built, Files.getLastModifiedTime(jar).toInstant());
    }
}
