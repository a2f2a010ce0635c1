package highground.app;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A process gets its locale when it starts, so each case is a process of its own. The shell spells the names. */
@EnabledOnOs(OS.LINUX)
class LocaleTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "highground info $cave/map.json",
                "highground import map.json -o $cave/out.json",
                "cd $cave; highground info map.json",
                "export HIGHGROUND_HOME=$PWD/$cave; highground",
                "highground run play.json"
            })
    void aPathThatTheLocaleCannotSpellGetsASentence(String command) throws Exception {
        Files.writeString(folder.resolve("map.json"), "{\"formatVersion\": 1, \"map\": {\"terrain\": [\"..\"]}}");
        Files.writeString(folder.resolve("play.json"), "{\"map\": \"höhle/map.json\", \"steps\": []}");
        ProcessBuilder shell = new ProcessBuilder("sh", "-c", """
        highground() { "$JAVA" -XX:TieredStopAtLevel=1 highground.app.Main "$@"; }
        cave=$(printf 'h\\303\\266hle'); mkdir $cave; cp map.json $cave
        """ + command)
                .directory(folder.toFile())
                .redirectErrorStream(true);
        shell.environment()
                .putAll(Map.of(
                        "LC_ALL",
                        "C",
                        "JAVA",
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "CLASSPATH",
                        System.getProperty("java.class.path")));
        Process process = shell.start();
        String said = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertEquals(1, process.waitFor(), said);
        assertTrue(said.contains("locale cannot spell") && !said.contains("Exception"), said);
    }

    @Test
    void jsonIsUtf8AndMessagesAreInTheConsolesEncoding() throws Exception {
        Path map = Files.writeString(
                folder.resolve("map.json"),
                "{\"formatVersion\": 1, \"name\": \"Höhle\", \"map\": {\"terrain\": [\"..\"]}}");
        assertTrue(new String(onOldConsole("info", map.toString()), StandardCharsets.UTF_8).contains("Höhle"));
        assertTrue(
                new String(onOldConsole("--nothing"), StandardCharsets.ISO_8859_1).contains("Try ?highground --help?"));
    }

    private static byte[] onOldConsole(String... arguments) throws IOException {
        ProcessBuilder java = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Dstdout.encoding=ISO-8859-1",
                        "-Dstderr.encoding=ISO-8859-1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Main.class.getName())
                .redirectErrorStream(true);
        java.command().addAll(List.of(arguments));
        return java.start().getInputStream().readAllBytes();
    }
}
