package highground.app;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;

/** Java uses the installed app's launch cache only while the jar has the date that it was built with. */
final class LaunchCache {
    private LaunchCache() {}

    /** A Windows installer shifts that date by the time zone, and so may a copy. Putting it back serves the next launch. */
    static void keepUsable() {
        String built = System.getProperty("highground.built");
        if (built != null) {
            restoreDate(Path.of(System.getProperty("java.class.path")), Instant.parse(built));
        }
    }

    static void restoreDate(Path jar, Instant built) {
        try {
            if (!Files.getLastModifiedTime(jar).toInstant().equals(built)) {
                Files.setLastModifiedTime(jar, FileTime.from(built));
            }
        } catch (IOException _) {
            // Where the app may not write to itself, it only starts more slowly.
        }
    }
}
