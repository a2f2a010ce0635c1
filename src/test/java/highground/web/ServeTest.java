package highground.web;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.google.gson.JsonParser;
import highground.app.Main;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ServeTest {
    @TempDir
    Path folder;

    @Test
    void itServesAFileWithNoDisplayAndResumesIt() throws Exception {
        for (List<String> file : List.of(List.of("maps/terrace.json"), List.<String>of())) {
            ProcessBuilder java = new ProcessBuilder(
                            Path.of(System.getProperty("java.home"), "bin", "java")
                                    .toString(),
                            "-XX:TieredStopAtLevel=1",
                            Main.class.getName(),
                            "serve",
                            "--port",
                            "0")
                    .redirectError(ProcessBuilder.Redirect.DISCARD);
            java.command().addAll(file);
            java.environment()
                    .putAll(Map.of(
                            "DISPLAY",
                            "gone",
                            "HIGHGROUND_HOME",
                            folder.toString(),
                            "CLASSPATH",
                            System.getProperty("java.class.path")));
            Process host = java.start();
            try {
                URI link = URI.create(JsonParser.parseString(
                                host.inputReader(StandardCharsets.UTF_8).readLine())
                        .getAsJsonObject()
                        .get("gm")
                        .getAsString());
                assertEquals(Addresses.LOOPBACK, link.getHost());
                Phone gm = new Phone(link.getAuthority()).join("GM", link.getFragment());
                assertEquals(
                        file.isEmpty() ? "Ilvar" : "Ana",
                        gm.at("play.controls.dock.name").getAsString());
                assertEquals("", gm.movesOn());
            } finally {
                host.destroy();
                host.waitFor();
            }
        }
    }
}
