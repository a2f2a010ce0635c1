package highground.app;

import static org.junit.jupiter.api.Assertions.assertEquals;

import highground.pictures.TestPictures;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NoDisplayTest {
    @TempDir
    Path folder;

    @Test
    void aPictureIsPrintedThoughTheDisplayIsGone() throws Exception {
        Path picture = Files.write(folder.resolve("cave.png"), TestPictures.png(280, 140));
        ProcessBuilder java = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        Main.class.getName(),
                        "print",
                        picture.toString(),
                        "-o",
                        folder.resolve("out.pdf").toString())
                .redirectErrorStream(true);
        java.environment().putAll(Map.of("DISPLAY", "gone", "CLASSPATH", System.getProperty("java.class.path")));
        Process process = java.start();
        String said = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertEquals(0, process.waitFor(), said);
    }
}
