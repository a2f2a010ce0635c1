package highground.scenario;

import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import highground.board.Doors;
import highground.board.Light;
import highground.combat.Arena;
import highground.combat.Encounter;
import highground.combat.Outcome;
import highground.combat.Referee;
import highground.combat.commands.CommandBatch;
import highground.combat.edits.SetMapLight;
import highground.combat.figure.Figure;
import highground.combat.game.Rulesets;
import highground.combat.seen.Fog;
import highground.forms.Refusal;
import highground.forms.Values;
import highground.geometry.CellSet;
import highground.lists.Lists;
import highground.pictures.PictureStore;
import highground.storage.EncounterFile;
import highground.storage.PathEncoding;
import highground.storage.PictureLinks;
import highground.storage.UnusableFile;
import highground.storage.format.EncounterFormat;
import highground.storage.format.EncounterValidator;
import highground.storage.json.Json;
import highground.storage.json.JsonInput;
import highground.storage.json.Keys;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Reads a scenario: our own map format without its version, and with steps. */
final class ScenarioFile {
    private static final String STEPS = "steps";
    private static final String MAP = "map";

    private final Rulesets games;
    private final PictureStore pictures;
    private final Maps maps;

    /** Opens the map that a scenario names. */
    @FunctionalInterface
    interface Maps {
        Encounter open(Path file) throws UnusableFile;
    }

    ScenarioFile(Rulesets games, PictureStore pictures, Maps maps) {
        this.games = games;
        this.pictures = pictures;
        this.maps = maps;
    }

    /** By its keys. Even a damaged scenario should come here, to be told what is wrong with it. */
    static boolean isOne(Path file) {
        boolean likely = false;
        try (JsonReader reader =
                new JsonReader(new InputStreamReader(Files.newInputStream(file), StandardCharsets.UTF_8))) {
            reader.setStrictness(Strictness.LENIENT);
            reader.beginObject();
            while (reader.hasNext()) {
                String key = reader.nextName();
                if (key.equals("formatVersion")) {
                    return false;
                }
                likely |= key.equals(STEPS) || key.equals("rules") || key.equals("figures");
                reader.skipValue();
            }
            return likely;
        } catch (IOException | IllegalStateException _) {
            return likely;
        }
    }

    Scenario read(Path file) throws UnusableFile {
        try {
            Values all = Json.values(JsonInput.read(file));
            Refusal.unless(!all.has("formatVersion"), "it is a map or a saved fight, not a scenario");
            // A map file's own kind of fog is read with the map.
            boolean fogIsFlag = all.has("fog") && !(all.entries().get("fog") instanceof Values);
            Values setting =
                    (fogIsFlag ? all.without("fog") : all).without(STEPS).without("night");
            Optional<Path> mapFile = Keys.required(all, MAP) instanceof String name
                    ? Optional.of(file.resolveSibling(name.replace('\\', '/')))
                    : Optional.empty();
            Encounter start = mapFile.isPresent()
                    ? onMap(setting, file, mapFile.get())
                    : EncounterFormat.read(Json.element(setting).getAsJsonObject(), EncounterFile.stem(file), games);
            if (mapFile.isEmpty()) {
                start.floors().excessLength().ifPresent(Refusal::ifAny);
            }
            start = PictureLinks.fromBeside(EncounterValidator.checked(start), file, pictures);
            checkRoom(start.figures());
            if (all.flag("night", false)) {
                start = after(start, new SetMapLight(Light.DARK));
            }
            if (fogIsFlag) {
                start = start.withFog(
                        all.flag("fog", false) ? new Fog(Fog.Mode.SIGHT, CellSet.NONE, Doors.CLOSED) : Fog.NONE);
            }
            // This lets the ruleset take in the figures, and the party look round.
            return new Scenario(after(start, new CommandBatch()), steps(all), mapFile);
        } catch (Refusal refusal) {
            throw new UnusableFile(file, refusal.reason());
        } catch (InvalidPathException invalid) {
            throw new UnusableFile(
                    file,
                    "“map” is not a file name that this system allows. "
                            + PathEncoding.refusal(invalid).getMessage());
        } catch (IOException failure) {
            throw new UnusableFile(file, failure);
        }
    }

    /** A map's own figures and fight stay, unless the scenario brings figures or another game. */
    private Encounter onMap(Values setting, Path file, Path mapFile) {
        Encounter map;
        try {
            map = maps.open(mapFile);
        } catch (UnusableFile unusable) {
            throw new Refusal("its map cannot be used. " + unusable.getMessage());
        }
        Values withRules = Values.of("rules", map.rules().id()).with(setting);
        Encounter own = EncounterFormat.read(
                Json.element(withRules.without(MAP)).getAsJsonObject(), EncounterFile.stem(file), games, map.floors());
        boolean sameGame = own.rules().id().equals(map.rules().id());
        Encounter start = sameGame && !setting.has("figures")
                ? map.withDice(own.dice()).withFog(setting.has("fog") ? own.fog() : map.fog())
                : own;
        return start.withArena(new Arena(map.floors(), sameGame ? map.house().with(own.house()) : own.house()))
                .withLandmarks(setting.has("landmarks") ? own.landmarks() : map.landmarks());
    }

    private static Encounter after(Encounter start, highground.combat.Command command) {
        return Referee.resolve(start, command) instanceof Outcome.Accepted accepted ? accepted.next() : start;
    }

    private static void checkRoom(List<Figure> figures) {
        List<Figure> awake = Lists.without(figures, Figure::isOut);
        for (int first = 0; first < awake.size(); first++) {
            for (Figure other : awake.subList(first + 1, awake.size())) {
                if (awake.get(first).meets(other)) {
                    throw new Refusal(
                            "“" + awake.get(first).id() + "” and “" + other.id() + "” stand on the same cell");
                }
            }
        }
    }

    /** A step that is no object is refused in its turn, like any other bad step. */
    private static List<Values> steps(Values all) {
        if (!(all.entries().getOrDefault(STEPS, List.of()) instanceof List<?> steps)) {
            throw new Refusal("“steps” must be a list in [ ].");
        }
        return steps.stream()
                .map(step -> step instanceof Values values ? values : Values.NONE)
                .toList();
    }
}
