package highground.storage;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import highground.app.Games;
import highground.combat.Command;
import highground.combat.Encounter;
import highground.combat.Outcome;
import highground.combat.Referee;
import highground.combat.edits.AddFloor;
import highground.combat.secrets.SetFogMode;
import highground.combat.seen.Fog;
import highground.pictures.PictureStore;
import highground.storage.library.Library;
import highground.storage.library.ReadyMaps;
import highground.table.History;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FloorsFileTest {
    private static final String LOFT = "{'name': 'Loft', 'base': 3, 'terrain': ['.-', '..']}";
    private static final String TYPED = "{'formatVersion': 2, 'map': {'terrain': ['..', '..'], 'floors': [" + LOFT
            + "], 'links': [{'from': [0, 0], 'to': [0, 1, 1]}]}, 'figures': [{'id': 'ana', 'at': [1, 1, 1]}]}";

    @TempDir
    Path folder;

    private EncounterFile files() {
        return new EncounterFile(Games.all(), new PictureStore(folder.resolve("store")));
    }

    private String refusal(String text) {
        return assertThrows(
                        UnusableFile.class,
                        () -> files().read(Files.writeString(folder.resolve("barn.json"), text.replace('\'', '"'))))
                .getMessage();
    }

    private static Encounter after(Encounter before, Command command) {
        return ((Outcome.Accepted) Referee.resolve(before, command)).next();
    }

    @ParameterizedTest
    @ValueSource(strings = {"tavern.json", "bridge.json", "tower.json", "crypt.json", "canal-street.json"})
    void floorsFogFliersAndLampsSurviveAFileAndARestartWithUndo(String map) throws Exception {
        Encounter plain = new ReadyMaps(Games.all()).read(map);
        Encounter fogged = after(plain, new SetFogMode(Fog.Mode.SIGHT));
        Encounter rebuilt = after(fogged, AddFloor.empty(true));
        files().write(fogged, folder.resolve("out.json"));
        assertEquals(fogged, files().read(folder.resolve("out.json")));

        History history;
        try (Home home = Home.open(folder, Games.all())) {
            Library.Opened opened = home.library().create(plain);
            history = opened.history()
                    .then(fogged, List.of(), false, Optional.empty())
                    .then(rebuilt, List.of(), false, Optional.empty())
                    .undone();
            opened.journal().keep(history);
        }
        try (Home home = Home.open(folder, Games.all())) {
            assertEquals(
                    history,
                    home.library()
                            .open(home.library().lastOpened().orElseThrow())
                            .history());
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'base': 3,   | ``              | “Loft” has no “base”
            'base': 3    | 'base': 900     | within 200 m
            'base': 3    | 'base': 3, 'light': 'murky' | one of dark, dim, bright
            'base': 3    | 'base': 3, 'lamps': [{'at': [0, 0], 'dim': 900}] | “dim” must be from 0 to 100 m
            'base': 3    | 'base': 3, 'lamps': [{'at': [0, 0], 'color': 'red'}] | as in “#ffb060”
            ['.-', '..'] | ['.-']          | the floor has 2 × 1 cells
            [0, 1, 1]    | [1, 0, 1]       | “to” lies in the air
            [0, 1, 1]    | [0, 1, 2]       | on a floor that it does not have
            [1, 1, 1]    | [1, 1, 4]       | “ana” stands on a floor that the map does not have
            """)
    void aFaultIsNamed(String good, String bad, String cause) {
        String message = refusal(TYPED.replace(good, bad));
        assertTrue(message.contains(cause), message);
    }

    @Test
    void aNinthFloorIsRefused() {
        assertTrue(refusal(TYPED.replace(LOFT, (LOFT + ",").repeat(7) + LOFT)).contains("at most 8 floors"));
    }
}
