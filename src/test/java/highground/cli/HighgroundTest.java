package highground.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import highground.app.Games;
import highground.combat.Encounter;
import highground.pictures.MapArt;
import highground.pictures.PictureStore;
import highground.pictures.TestPictures;
import highground.scenario.AnyFile;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.api.FxToolkit;

class HighgroundTest {
    private static final String SCENARIO = """
            {"rules": "cinematic", "fog": true,
             "map": {"metersPerCell": 1, "terrain": ["....", "...."], "walls": [{"from": [2, 0], "to": [2, 2], "kind": "door", "id": "gate"}]},
             "figures": [{"id": "Åsa", "side": "party", "at": [0, 0]}],
             "steps": [STEPS]}
            """;

    @TempDir
    Path folder;

    private final List<Optional<Path>> opened = new ArrayList<>();
    private StringWriter out;
    private StringWriter err;

    private int run(Object... arguments) {
        out = new StringWriter();
        err = new StringWriter();
        String[] words = Stream.of(arguments).map(Object::toString).toArray(String[]::new);
        return Highground.execute(
                Games.all(), opened::add, new PrintWriter(out), new PrintWriter(out), new PrintWriter(err), words);
    }

    private Path scenario(String steps) throws IOException {
        return Files.writeString(folder.resolve("play.json"), SCENARIO.replace("STEPS", steps));
    }

    private List<JsonObject> lines() {
        return out.toString()
                .lines()
                .map(line -> JsonParser.parseString(line).getAsJsonObject())
                .toList();
    }

    private AnyFile files() {
        return new AnyFile(Games.all(), new PictureStore(folder.resolve("pictures")));
    }

    private void assertOneLine(String part) {
        assertEquals(1, err.toString().lines().count(), err.toString());
        assertTrue(err.toString().contains(part), err.toString());
    }

    @Test
    void infoAndImportMeasureAPicturesGrid() throws IOException {
        Path file = Files.write(
                folder.resolve("yard.png"),
                new MapArt(810, 540).ruled(54, 0x80000000).as("png"));

        assertEquals(0, run("info", file));
        assertEquals(15, lines().getFirst().get("columns").getAsInt());
        assertTrue(lines().getFirst().get("gridIsMeasured").getAsBoolean());
        assertEquals(0, run("import", file, "-o", folder.resolve("yard.json")));
        assertTrue(out.toString().contains("15 × 10 squares"), out.toString());
    }

    @Test
    void renderFailsWhenThePictureCannotBeDecoded() throws Exception {
        FxToolkit.registerPrimaryStage();
        Path picture = Files.write(folder.resolve("vast.png"), TestPictures.kept("claims22k.png"));

        assertEquals(1, run("render", picture, "-o", folder.resolve("out.png"), "--size", "64x64"));
        assertOneLine("vast.png: the picture is damaged.");
        assertFalse(Files.exists(folder.resolve("out.png")));
    }

    @Test
    void infoNamesTheFloorsAndRenderDrawsTheOneAskedFor() throws Exception {
        FxToolkit.registerPrimaryStage();
        Path tavern = Path.of("maps/tavern.json");
        assertEquals(0, run("info", tavern));
        assertEquals(
                "[\"Taproom\",\"Gallery\",\"Cellar\"]",
                lines().getFirst().get("floorsByNumber").toString());

        assertEquals(0, run("render", tavern, "-o", folder.resolve("usual.png"), "--size", "320x200"));
        assertEquals(0, run("render", tavern, "-o", folder.resolve("0.png"), "--size", "320x200", "--floor", 0));
        assertEquals(0, run("render", tavern, "-o", folder.resolve("2.png"), "--size", "320x200", "--floor", 2));
        assertEquals(-1, Files.mismatch(folder.resolve("usual.png"), folder.resolve("0.png")));
        assertTrue(Files.mismatch(folder.resolve("0.png"), folder.resolve("2.png")) >= 0);
        assertEquals(1, run("render", tavern, "-o", folder.resolve("3.png"), "--floor", 3));
        assertOneLine("floor");
    }

    @Test
    void badStepsAreRefusedLinesThatChangeNothing() throws IOException {
        Path file = scenario("""
                7, null, {}, {"do": "dance", "who": "Åsa"}, {"do": "undo"}, {"do": "move", "who": "bo", "to": [1, 0]},
                {"do": "move", "who": "Åsa"}, {"do": "move", "who": "Åsa", "to": [-1, 99999]}, {"do": "door", "id": "x", "open": true},
                {"do": "face", "who": "Åsa", "facing": "up"}, {"do": "place", "who": "Åsa", "at": "here"},
                {"do": "start", "dice": [11]}, {"do": "start", "who": ["bo"]}, {"do": "forecast", "who": "Åsa"}
                """);

        assertEquals(0, run("run", file));
        assertEquals(14, lines().size());
        for (JsonObject line : lines()) {
            assertFalse(line.get("ok").getAsBoolean(), line.toString());
            assertFalse(line.get("reason").getAsString().isBlank());
            assertEquals(lines().getFirst().get("figures"), line.get("figures"));
        }
        assertEquals("", err.toString());
    }

    @Test
    void aSavedRunOpensAsTheScenarioEndsAndServesAsAnotherScenariosMap() throws Exception {
        Path file = scenario("{\"do\": \"start\"}, {\"do\": \"move\", \"who\": \"Åsa\", \"to\": [1, 1]}");
        assertEquals(0, run("run", file, "--save", folder.resolve("saved.json")));

        Encounter saved = files().encounter(folder.resolve("saved.json"));
        assertEquals(files().encounter(file), saved);
        assertTrue(files().open(file).isOurs());
        assertTrue(saved.fog().explored().contains(1, 0));
        assertFalse(saved.fog().explored().contains(3, 0));

        Path sequel = Files.writeString(
                folder.resolve("sequel.json"), "{\"map\": \"saved.json\", \"steps\": [{\"do\": \"end-turn\"}]}");
        assertEquals(0, run("run", sequel));
        assertEquals(2, lines().getFirst().get("round").getAsInt());
        assertEquals(1, run("run", sequel, "--save", folder.resolve("saved.json")));
    }

    @Test
    void aFileThatWasPassedInIsNeverChanged() throws IOException {
        Path file = scenario("");
        String before = Files.readString(file);

        assertEquals(1, run("run", file, "--save", folder.resolve(".").resolve("play.json")));
        assertOneLine("never changed");
        assertEquals(before, Files.readString(file));
    }

    @Test
    void anUnusableFileIsStatusOneAndOneLine() throws IOException {
        assertEquals(1, run("run", folder.resolve("gone.json")));
        assertOneLine("gone.json: there is no such file");
        assertEquals(1, run("run", folder));
        assertOneLine("it is a folder");
        assertEquals(1, run("run", Files.writeString(folder.resolve("wide.json"), "{}", StandardCharsets.UTF_16)));
        assertOneLine("wide.json: it is not UTF-8 text");
        assertEquals(
                1,
                run("run", Files.writeString(folder.resolve("loop.json"), "{\"map\": \"loop.json\", \"steps\": []}")));
        assertOneLine("is a scenario, not a map");
        assertEquals("", out.toString());
    }

    @Test
    void wrongArgumentsAreStatusTwoAndOneLine() {
        assertEquals(2, run("run"));
        assertOneLine("SCENARIO");
        assertEquals(2, run("--loud"));
        assertOneLine("--loud");
        assertEquals(2, run("frobnicate", "map.json"));
        assertEquals(List.of(), opened);
    }

    @Test
    void withNoCommandTheAppOpens() throws IOException {
        Path file = scenario("");
        assertEquals(0, run());
        assertEquals(0, run(file));
        assertEquals(0, run("run", "--help"));
        assertEquals(List.of(Optional.empty(), Optional.of(file)), opened);
    }

    @Test
    void printWritesAPdfOnThePaperAskedFor() throws IOException {
        Path pdf = folder.resolve("out.pdf");
        assertEquals(0, run("print", scenario(""), "-o", pdf, "--paper", "letter"));
        assertEquals(
                "out.pdf has the map on one page of Letter. Print it at actual size.",
                out.toString().strip());
        assertTrue(Files.readString(pdf, StandardCharsets.ISO_8859_1).startsWith("%PDF"));
        assertEquals(2, run("print", scenario(""), "-o", pdf, "--paper", "a3"));
        assertOneLine("a3");
    }

    @Test
    void simulatePrintsOneObjectAndRefusesWhatItCannotPlay() {
        assertEquals(0, run("simulate", "maps/bridge.json", "--fights", 20, "--seed", 3));
        JsonObject report = lines().getFirst();
        assertEquals(
                List.of("fights", "wins", "undecided", "rounds", "figures", "ignored"), List.copyOf(report.keySet()));
        assertEquals(
                1,
                report.get("undecided").getAsDouble()
                        + report.getAsJsonObject("wins").asMap().values().stream()
                                .mapToDouble(JsonElement::getAsDouble)
                                .sum(),
                1e-9);
        assertEquals("", err.toString());
        assertEquals(2, run("simulate", "maps/bridge.json", "--fights", 0));
        assertEquals(1, run("simulate", "maps/canal-street.json"));
        assertOneLine("Countdown has no dice");
    }

    @Test
    void aSuggestionWithNobodyToStrikeHasNoTarget() throws IOException {
        assertEquals(0, run("run", scenario("{\"do\": \"start\"}, {\"do\": \"suggest\", \"who\": \"Åsa\"}")));
        assertEquals(
                JsonParser.parseString("{to: [0, 0], floor: 0, target: null, with: null, why: Hold}"),
                lines().getLast().get("suggestion"));
    }

    @Test
    void wallsThatAreTooLongInAllAreRefused() throws IOException {
        String walls = IntStream.range(0, 2000)
                .mapToObj(i -> "{\"from\": [0, %d], \"to\": [400, %d]}".formatted(i % 400, i / 5))
                .collect(Collectors.joining(","));
        assertEquals(
                1,
                run(
                        "run",
                        Files.writeString(
                                folder.resolve("long.json"),
                                "{\"map\": {\"terrain\": [%s], \"walls\": [%s]}, \"steps\": []}"
                                        .formatted(
                                                String.join(",", Collections.nCopies(400, '"' + ".".repeat(400) + '"')),
                                                walls))));
        assertOneLine("walls may be 600,000 cells long in all");
    }
}
