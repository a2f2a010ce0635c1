package highground.scenario;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import highground.app.Games;
import highground.combat.Encounter;
import highground.pictures.PictureStore;
import highground.table.Step;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds every step of every file in the scenarios folder to its "expect". */
class ExampleScenariosTest {
    @TempDir
    Path pictures;

    static List<Path> files() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("src/test/resources/scenarios"))) {
            return files.sorted().toList();
        }
    }

    @ParameterizedTest
    @MethodSource("files")
    void holds(Path file) throws Exception {
        JsonArray steps =
                JsonParser.parseString(Files.readString(file)).getAsJsonObject().getAsJsonArray("steps");
        List<String> lines = new ArrayList<>();
        new AnyFile(Games.all(), new PictureStore(pictures)).scenario(file).play(lines::add);

        assertEquals(steps.size(), lines.size());
        for (int index = 0; index < lines.size(); index++) {
            JsonObject line = JsonParser.parseString(lines.get(index)).getAsJsonObject();
            JsonObject expect = Objects.requireNonNullElseGet(
                    steps.get(index).getAsJsonObject().getAsJsonObject("expect"), JsonObject::new);
            if (!expect.has("ok")) {
                expect.addProperty("ok", true);
            }
            String where = file.getFileName() + ", step " + (index + 1) + ", " + line.get("reason") + ": ";
            expect.asMap().forEach((path, wanted) -> check(where + path, wanted, lookUp(line, path)));
            assertEquals(!line.get("ok").getAsBoolean(), line.has("reason"), where);
        }
    }

    /** Whatever state the rules reach must come back from a file unchanged. */
    @ParameterizedTest
    @MethodSource("files")
    void everyStateSurvivesSaving(Path file) throws Exception {
        AnyFile files = new AnyFile(Games.all(), new PictureStore(pictures));
        Path saved = pictures.resolve("saved.json");
        for (Step step : files.scenario(file).play(_ -> {}).steps()) {
            files.save(step.encounter(), saved);
            Encounter read = files.encounter(saved);
            assertEquals(step.encounter(), read);
        }
    }

    private static void check(String what, JsonElement wanted, JsonElement got) {
        if (wanted instanceof JsonPrimitive number && number.isNumber() && got.isJsonPrimitive()) {
            assertEquals(number.getAsDouble(), got.getAsDouble(), what.endsWith("chance") ? 1e-6 : 0.011, what);
        } else if (what.endsWith("conditions")) {
            assertEquals(
                    Set.copyOf(wanted.getAsJsonArray().asList()),
                    Set.copyOf(got.getAsJsonArray().asList()),
                    what);
        } else {
            assertEquals(wanted, got, what);
        }
    }

    private static JsonElement lookUp(JsonObject line, String path) {
        List<String> keys = List.of(path.split("\\."));
        JsonElement value = line.getAsJsonObject("figures").has(keys.getFirst()) ? line.get("figures") : line;
        for (String key : keys) {
            value = value instanceof JsonObject object && object.has(key) ? object.get(key) : JsonNull.INSTANCE;
        }
        return value;
    }
}
