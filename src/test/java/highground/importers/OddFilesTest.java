package highground.importers;

import static highground.pictures.TestPictures.assertColor;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import highground.board.Backdrop;
import highground.combat.Encounter;
import highground.forms.Field;
import highground.importers.picture.MapThumbnail;
import highground.pictures.PictureStore;
import highground.pictures.PictureViewport;
import highground.pictures.Pixels;
import highground.pictures.TestPictures;
import highground.scenario.AnyFile;
import highground.storage.UnusableFile;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OddFilesTest extends MapFolder {
    private static final int RED = 0xFFFF0000;
    private static final int BLUE = 0xFF0000FF;
    /** Red at the left, as its pixels lie. */
    private static final byte[] HALVES = TestPictures.of("jpg", 96, 64, (x, _) -> x < 48 ? RED : BLUE);

    private static Pixels drawn(PictureStore store, Encounter map) throws IOException {
        Backdrop place = map.board().backdrop().orElseThrow();
        return store.picture(place.picture()).orElseThrow().draw(new PictureViewport(32, 32, 0, 0, 32, 32));
    }

    private void assertSays(String words, byte[] file) {
        String message = assertThrows(
                        UnusableFile.class,
                        () -> new AnyFile(GAMES, store()).open(Files.write(folder.resolve("map"), file)))
                .getMessage();
        assertTrue(message.contains(words), message);
    }

    @Test
    void aFlatWebPIsNotTakenForDamaged() throws Exception {
        Pixels drawn =
                drawn(store(), open("flat.webp", TestPictures.kept("flat.webp")).encounter());

        assertTrue(Arrays.stream(drawn.argb()).distinct().count() > 1);
    }

    /** The color is that of the top right corner: blue if unturned. */
    @ParameterizedTest
    @CsvSource({"6, 96, 64, false", "3, 96, 64, false", "8, 64, 96, false", "5, 64, 96, true"})
    void aMapFileShowsItsPhotoAsItsGridWasSet(int orientation, int width, int height, boolean red) throws Exception {
        Files.write(folder.resolve("photo.jpg"), TestPictures.oriented(HALVES, orientation));
        Encounter map =
                open("{'formatVersion': 1, 'map': {'terrain': ['..'], 'picture': {'file': 'photo.jpg', 'pixels': [%d, %d]}}}"
                                .formatted(width, height))
                        .encounter();

        for (PictureStore store : List.of(store(), exported(map, "old.json"), exported(map, "old.highground"))) {
            assertColor(red ? RED : BLUE, drawn(store, map).at(31, 0), 12);
            assertColor(width == 96 || red ? RED : BLUE, drawn(store, map).at(0, 0), 12);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"new.json", "new.highground"})
    void aPhotoStaysUprightInAnExport(String name) throws Exception {
        Encounter map = open("photo.jpg", TestPictures.oriented(HALVES, 3)).encounter();

        assertColor(BLUE, drawn(exported(map, name), map).at(0, 0), 12);
    }

    /** The store of another machine, on which the export was opened. */
    private PictureStore exported(Encounter map, String name) throws UnusableFile {
        PictureStore other = new PictureStore(folder.resolve("store for " + name));
        new AnyFile(GAMES, store()).save(map, folder.resolve(name));
        assertEquals(
                map.board(),
                new AnyFile(GAMES, other).encounter(folder.resolve(name)).board());
        return other;
    }

    @Test
    void aUniversalVttFileHasItsPictureForAThumbnail() throws Exception {
        byte[] map = bytes("{'resolution': {}, 'image': '" + Base64.getEncoder().encodeToString(HALVES) + "'}");
        Pixels small = MapThumbnail.of(Files.write(folder.resolve("a"), map), 16, () -> false)
                .orElseThrow();

        assertEquals(24, small.width());
        assertColor(RED, small.at(0, 0), 12);
        assertTrue(MapThumbnail.of(Files.write(folder.resolve("b"), bytes("{}")), 16, () -> false)
                .isEmpty());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Universal VTT, and open | {'header': {'creation_build': '1.0.4.7'}, 'world': {'levels':
            Universal VTT, and open | {'world': {'width': 35}, 'header': {}}
            Export As Image | <?xml version='1.0' encoding='UTF-8'?> <map version='1.10' width='9' tilewidth='32'></map>
            Export As Image | {'height': 9, 'layers': [], 'tiledversion': '1.10.2', 'tilewidth': 32, 'type': 'map'}
            not a map that Highground knows | <?xml version='1.0'?><svg/>
            """)
    void anEditorsOwnFileIsToldWhatToExport(String advice, String file) {
        assertSays(advice, bytes(file));
    }

    @ParameterizedTest
    @CsvSource({
        "a video, 000000206674797069736f6d",
        "a video, 00000014667479707174202000",
        "a video, 1a45dfa39f4286",
        "a video, 52494646ffff000041564920",
        "as a JPEG, 000000186674797068656963"
    })
    void aVideoIsKnownByItsFirstBytes(String advice, String start) {
        assertSays(advice, HexFormat.of().parseHex(start));
    }

    @ParameterizedTest
    @CsvSource({"resolution, 5000", "formatVersion, 5000", "formatVersion, 50", "steps, 5000"})
    void deepNestingIsRefusedAsThat(String key, int depth) {
        assertSays("nested", bytes("{'" + key + "': 1, 'about': " + "[".repeat(depth) + "]".repeat(depth) + "}"));
    }

    @Test
    void namesFromFilesFitWhatCouldBeTyped() throws Exception {
        String name = "One\\r\\ntwo\\u2028three " + "🐉".repeat(500);
        Encounter ours = open("""
                {'formatVersion': 1, 'name': 'NAME', 'map': {'terrain': ['..']},
                 'figures': [{'id': 'a', 'name': 'NAME', 'group': 'NAME', 'at': [0, 0], 'conditions': [{'name': 'NAME'}]}],
                 'landmarks': [{'name': 'NAME', 'at': [1, 0]}]}
                """.replace("NAME", name)).encounter();
        Encounter scene = open("{'name': 'NAME', 'width': 400, 'height': 400, 'grid': 100, 'walls': []}"
                        .replace("NAME", name))
                .encounter();

        for (String fitted : List.of(
                ours.name(),
                ours.figure("a").name(),
                ours.figure("a").group(),
                ours.figure("a").conditions().getFirst().name(),
                ours.landmarks().getFirst().name(),
                scene.name())) {
            assertEquals("One two three " + "🐉".repeat(92) + "…", fitted);
            assertTrue(fitted.length() <= Field.LONGEST_TEXT);
        }
    }
}
