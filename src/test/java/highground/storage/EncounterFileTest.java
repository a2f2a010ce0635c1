package highground.storage;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import highground.board.Material;
import highground.board.Prop;
import highground.board.Terrain;
import highground.board.Tile;
import highground.combat.Encounter;
import highground.combat.Outcome;
import highground.combat.Referee;
import highground.combat.commands.Act;
import highground.forms.Action;
import highground.pictures.PictureStore;
import highground.storage.format.EncounterFormat;
import highground.table.views.Views;
import highground.view.Viewer;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EncounterFileTest {
    private static final String TYPED = """
            {"formatVersion": 1, "rules": "cinematic",
             "map": {"metersPerCell": 1, "terrain": ["..#", ".~."], "heights": ["0 0.5 -1", "012"]},
             "figures": [{"id": "ana", "side": "party", "at": [0, 0], "sheet": {"dexterity": 3}}]}
            """;

    @TempDir
    Path folder;

    private EncounterFile files(String store) {
        return new EncounterFile(Samples.GAMES, new PictureStore(folder.resolve(store)));
    }

    private Encounter read(String text) throws Exception {
        return files("store").read(Files.writeString(folder.resolve("yard.json"), text));
    }

    private Encounter everything() throws IOException {
        return Samples.everything(Samples.picture(new PictureStore(folder.resolve("store"))));
    }

    @Test
    void everythingComesBackEqualOnAnotherMachine() throws Exception {
        Encounter encounter = everything();
        Path file = folder.resolve("out/fight.json");
        files("store").write(encounter, file);
        String text = Files.readString(file);

        Encounter read = files("other").read(file);
        files("other").write(read, file);

        assertEquals(encounter, read);
        assertTrue(text.startsWith("{\n  \"formatVersion\": 3,\n"));
        assertEquals(text, Files.readString(file));
        assertEquals(2, Disk.list(file.getParent()).size());
    }

    @Test
    void aBundleCarriesItsPictures() throws Exception {
        Encounter encounter = everything();
        Path file = folder.resolve("fight.highground");
        new Bundle(Samples.GAMES, new PictureStore(folder.resolve("store"))).write(encounter, file);
        PictureStore other = new PictureStore(folder.resolve("other"));
        Bundle bundle = new Bundle(Samples.GAMES, other);

        assertEquals(encounter, bundle.read(file));
        assertTrue(
                other.file(encounter.board().backdrop().orElseThrow().picture()).isPresent());

        Files.write(file, Arrays.copyOf(Files.readAllBytes(file), 300));
        assertEquals(
                "fight.highground: it is cut off or damaged.",
                assertThrows(UnusableFile.class, () -> bundle.read(file)).getMessage());
    }

    @Test
    void aBundleWritesNothingUnderItsOwnNames() throws Exception {
        Path file = folder.resolve("odd.highground");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
            zip.putNextEntry(new ZipEntry("encounter.json"));
            zip.write(TYPED.replace("\"side\"", "\"portrait\": \"../face.png\", \"side\"")
                    .getBytes(StandardCharsets.UTF_8));
            zip.putNextEntry(new ZipEntry("../face.png"));
            zip.write(new byte[] {1, 2, 3});
        }

        Encounter read = new Bundle(Samples.GAMES, new PictureStore(folder.resolve("store"))).read(file);

        assertEquals("", read.figure("ana").profile().portrait());
        assertEquals(List.of(file), Disk.list(folder));
    }

    @Test
    void aMissingPictureOrAFileThatIsNoneIsLeftOut() throws Exception {
        Files.writeString(folder.resolve("notes.txt"), "private");
        for (String name : List.of("gone.png", "notes.txt", "../elsewhere.png", "a\\u0000.png")) {
            String picture = "\"picture\": {\"file\": \"" + name + "\", \"pixels\": [4, 3]}, \"terrain\"";
            assertEquals(
                    Optional.empty(),
                    read(TYPED.replace("\"terrain\"", picture)).board().backdrop());
        }
        assertFalse(Files.exists(folder.resolve("store")));
    }

    @Test
    void aTypedFileMeansWhatItSays() throws Exception {
        Encounter typed = read(TYPED);

        assertEquals("yard", typed.name());
        assertEquals(
                new Tile(Material.STONE, Terrain.SOLID, Prop.NONE, -2),
                typed.board().tile(2, 0));
        assertEquals(
                new Tile(Material.STONE, Terrain.ROUGH, Prop.NONE, 2),
                typed.board().tile(1, 1));
        assertEquals(typed, read("\uFEFF" + TYPED.replace("\n", "\r\n")));
        assertEquals(typed, read(TYPED.replace("party", " Party").replace("[0, 0]", "[\"0\", 0.0], \"name\": null")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    "formatVersion": 1 | "formatVersion": 9       | newer version of Highground (formatVersion 9
                    "formatVersion": 1 | "formatVersion": 1.5     | must be a whole number
                    cinematic          | chess                    | must be cinematic or countdown
                    "figures"          | "figurs"                 | “figurs” is not a key
                    }}]}               | }}                       | cut off at line
                    }}]}               | }},]}                    | not valid JSON at line 3
                    "side"             | "id": "bo", "side"       | “id” is given twice
                    .~.                | .~                       | row 2 of “terrain” has 2 cells
                    .~.                | .x.                      | row 2 of “terrain” has a “x”
                    0.5                | 0,5                      | row 1 of “heights” has “0,5”
                    Cell": 1           | Cell": 0                 | “metersPerCell” must be from 0.5 to 5
                    [0, 0]             | [3, 0]                   | “ana” stands off the map
                    [0, 0]             | [2147483647, 0]          | far off the map
                    [0, 0]             | [0.5, 0]                 | two whole numbers
                    "dexterity": 3     | "dexterity": 3000        | on the sheet of “ana”, Dexterity must be from
                    "dexterity": 3     | "Dexterity": 3           | “Dexterity” must be spelled “dexterity”
                    }}]}               | }}, {"id": "ana", "at": [1, 0]}]} | two figures have the id “ana”
                    }}]}               | }}], "house": {"rough": 0}}       | must be from 1 to 4
                    """)
    void aFaultIsNamed(String good, String bad, String cause) {
        String message = assertThrows(UnusableFile.class, () -> read(TYPED.replace(good, bad)))
                .getMessage();
        assertTrue(message.startsWith("yard.json: ") && message.contains(cause), message);
    }

    @Test
    void theLimitsAreRefusedByName() {
        String wide = "{\"formatVersion\": 1, \"map\": {\"terrain\": [\"" + ".".repeat(501) + "\"]}}";
        assertTrue(
                assertThrows(UnusableFile.class, () -> read(wide)).getMessage().contains("the most is 500 × 500"));
        String walled = TYPED.replace("\"terrain\"", "\"walls\": [" + "{},".repeat(50_000) + "{}], \"terrain\"");
        assertTrue(assertThrows(UnusableFile.class, () -> read(walled))
                .getMessage()
                .contains("the most is 50000"));
        String crowded = TYPED.replace("[{", "[" + "{},".repeat(500) + "{");
        assertTrue(assertThrows(UnusableFile.class, () -> read(crowded))
                .getMessage()
                .contains("the most is 500"));
    }

    @Test
    void noGarblingGetsPastAsACrash() throws Exception {
        Encounter begun = ((Outcome.Accepted) Referee.resolve(
                        everything().withAwaited(Optional.empty()), new Act(Action.of(Action.START, ""))))
                .next();
        byte[] good = EncounterFormat.bytes(begun);
        byte[] signs = "0123456789-e.,\"[]{}x ".getBytes(StandardCharsets.UTF_8);
        Random random = new Random(1);
        int refused = 0;
        for (int round = 0; round < 500; round++) {
            byte[] bytes = good.clone();
            bytes[random.nextInt(bytes.length)] = signs[random.nextInt(signs.length)];
            try {
                Views.of(files("store").read(Files.write(folder.resolve("garbled.json"), bytes)), Viewer.PLAYERS);
            } catch (UnusableFile _) {
                refused++;
            }
        }
        assertTrue(refused > 250);
    }
}
