package highground.importers.foundry;

import static highground.pictures.TestPictures.assertColor;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import highground.importers.MapFolder;
import highground.importers.OpenedMap;
import highground.pictures.TestPictures;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FoundryArtTest extends MapFolder {
    private static final String LETTERS = "RGBWK.";
    private static final List<Integer> COLORS = List.of(0xFF0000, 0x00FF00, 0x0000FF, 0xFFFFFF, 0, 0x999999);
    private static final String ON_BLACK = "'background': {'src': 'K.png'}";
    private static final String BARE = "'background': {'src': null}";

    @BeforeEach
    void paintPictures() throws IOException {
        for (int i = 0; i < 5; i++) {
            int color = COLORS.get(i);
            Files.write(folder.resolve(LETTERS.charAt(i) + ".png"), TestPictures.of("png", 40, 20, (_, _) -> color));
        }
        Files.write(
                folder.resolve("RGBW.png"),
                TestPictures.of("png", 200, 200, (x, y) -> COLORS.get(x / 100 + y / 100 * 2)));
    }

    /** Four squares by two. */
    private OpenedMap scene(String fields, String... tiles) throws Exception {
        return open("{'width': 400, 'height': 200, 'padding': 0, 'grid': {'size': 100, 'distance': 5, 'units': 'ft'}, "
                + "'walls': [], " + fields + ", 'tiles': [" + String.join(",", tiles) + "]}");
    }

    /** Two squares by two. The fields come last, so they can replace the others. */
    private static String tile(String picture, int x, String fields) {
        return "{'x': %d, 'y': 0, 'width': 200, 'height': 200, 'img': 'art/%s.png'%s}"
                .formatted(x, picture, fields.isEmpty() ? "" : ", " + fields);
    }

    private Path file(OpenedMap map) {
        return store().file(board(map).backdrop().orElseThrow().picture()).orElseThrow();
    }

    /** The color in the middle of each square, row by row. */
    private String squares(OpenedMap map) throws IOException {
        BufferedImage image = ImageIO.read(file(map).toFile());
        StringBuilder letters = new StringBuilder();
        for (int i = 0; i < 8; i++) {
            int color = image.getRGB(image.getWidth() * (i % 4 * 2 + 1) / 8, image.getHeight() * (i / 4 * 2 + 1) / 4);
            int known = COLORS.indexOf(color & 0xFFFFFF);
            letters.append(i == 4 ? " " : "").append(known < 0 ? '?' : LETTERS.charAt(known));
        }
        return letters.toString();
    }

    @ParameterizedTest
    @CsvSource({"2, GRWB", "6, BRWG", "8, GWRB"})
    void aTileIsTurnedAsItsPhotoSays(int orientation, String corners) throws Exception {
        byte[] quarters = TestPictures.of("jpg", 256, 128, (x, y) -> COLORS.get(x / 128 + y / 64 * 2));
        Files.write(folder.resolve("photo.png"), TestPictures.oriented(quarters, orientation));
        BufferedImage image =
                ImageIO.read(file(scene(BARE, tile("photo", 0, ""))).toFile());

        for (int i = 0; i < 4; i++) {
            assertColor(
                    COLORS.get(LETTERS.indexOf(corners.charAt(i))),
                    image.getRGB(image.getWidth() * (i % 2 * 2 + 1) / 8, image.getHeight() * (i / 2 * 2 + 1) / 4)
                            & 0xFFFFFF,
                    12);
        }
    }

    @Test
    void aTileThatIsTheWholeMapIsTakenAsItIs() throws Exception {
        OpenedMap map = scene(BARE, tile("RGBW", 0, "'width': 400"));

        assertArrayEquals(Files.readAllBytes(folder.resolve("RGBW.png")), Files.readAllBytes(file(map)));
        assertEquals(List.of(), map.leftOut());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
                    'rotation': 0                                    | KRGK KBWK
                    'rotation': 90                                   | KBRK KWGK
                    'rotation': 180                                  | KWBK KGRK
                    'rotation': -90                                  | KGWK KRBK
                    'width': -200                                    | KGRK KWBK
                    'mirrorY': true                                  | KBWK KRGK
                    'texture': {'scaleX': -1}                        | KGRK KWBK
                    'texture': {'scaleX': -1}, 'rotation': 90        | KWGK KBRK
                    'texture': {'scaleX': 2}                         | RRGG BBWW
                    'texture': {'tint': '#00ff00'}                   | KKGK KKGK
                    'x': 0, 'width': 400, 'texture': {'fit': 'contain'} | KRGK KBWK
                    'x': 300                                         | KKKR KKKB
                    """)
    void aTileLiesAsFoundryLaysIt(String fields, String expected) throws Exception {
        assertEquals(expected, squares(scene(ON_BLACK, tile("RGBW", 100, fields))));
    }

    @Test
    void tilesMoveWithThePaddingAndTheShift() throws Exception {
        assertEquals(
                "..RG ..BW",
                squares(scene("'padding': 0.25, 'background': {'offsetX': 100}", tile("RGBW", 200, "'y': 100"))));
    }

    @Test
    void tilesArePiledByHeightThenByTheirOrder() throws Exception {
        assertEquals(
                "RRGB RRGB",
                squares(scene(
                        BARE,
                        tile("R", 0, "'elevation': 1, 'sort': -5"),
                        tile("G", 100, "'sort': 2"),
                        tile("B", 200, "'z': 1"))));
        assertEquals("KKKK KKKK", squares(scene(ON_BLACK, tile("R", 0, "'elevation': -1"))));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 37, 90, 180, 225})
    void aHalfClearTileIsEvenAtAnyAngle(int degrees) throws Exception {
        Files.write(folder.resolve("tall.png"), TestPictures.of("png", 600, 600, (_, _) -> 0xFFFFFF));
        BufferedImage image = ImageIO.read(file(scene(
                        ON_BLACK,
                        tile(
                                "tall",
                                -100,
                                "'y': -200, 'width': 600, 'height': 600, 'alpha': 0.5, 'rotation': " + degrees)))
                .toFile());

        assertArrayEquals(
                new int[] {0xFF808080},
                Arrays.stream(image.getRGB(0, 0, 400, 200, null, 0, 400))
                        .distinct()
                        .toArray());
    }

    @Test
    void tilesSideBySideLeaveNoSeam() throws Exception {
        String[] strips = IntStream.range(0, 40)
                .mapToObj(i ->
                        tile("W", 0, "'x': %s, 'width': %s".formatted(i * 10.5 - 10.5, i % 2 == 0 ? 10.5 : -10.5)))
                .toArray(String[]::new);
        BufferedImage image = ImageIO.read(file(scene(BARE, strips)).toFile());

        assertTrue(IntStream.range(0, image.getWidth()).allMatch(x -> image.getRGB(x, 0) == 0xFFFFFFFF));
    }

    @ParameterizedTest
    @ValueSource(strings = {"half-clear.png", "half-clear.webp"})
    void theBackgroundShowsThroughAClearPicture(String name) throws Exception {
        Path clear = Files.write(folder.resolve(name), TestPictures.kept(name));
        int own = ImageIO.read(clear.toFile()).getRGB(8, 8);
        BufferedImage image =
                ImageIO.read(file(scene("'background': {'src': 'W.png'}", tile("", 0, "'img': '" + name + "'")))
                        .toFile());

        int expected = 0xFF000000;
        for (int shift = 0; shift < 24; shift += 8) {
            expected |= (255 - (255 - ((own >> shift) & 255)) * (own >>> 24) / 255) << shift;
        }
        assertColor(expected, image.getRGB(image.getWidth() / 16, image.getHeight() / 6), 3);
    }

    @Test
    void aFinePictureOnASmallTileIsSmoothedAndDoesNotBlowTheMapUp() throws Exception {
        Files.write(folder.resolve("fine.png"), TestPictures.of("png", 801, 801, (x, y) -> (x + y) % 2 * 0xFFFFFF));
        String small = "'width': 50, 'height': 50";
        BufferedImage image = ImageIO.read(file(scene(ON_BLACK, tile("fine", 0, small), tile("fine", 100, small)))
                .toFile());

        assertEquals(400, image.getWidth());
        assertColor(0xFF808080, image.getRGB(25, 25), 2);
        assertColor(0xFF808080, image.getRGB(125, 25), 2);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
                    'hidden': true                                | 1 hidden tile
                    'alpha': 0                                    | 1 hidden tile
                    'overhead': true                              | 1 roof tile
                    'elevation': 20                               | 1 roof tile
                    'elevation': 5, 'occlusion': {'mode': 1}      | 1 roof tile
                    'flags': {'levels': {'rangeBottom': 10}}      | 1 roof tile
                    'x': 400                                      | 1 tile outside the map
                    'width': 'wide'                               | 1 tile without a picture or a place
                    'texture': {'scaleX': 0}                      | 1 tile without a picture or a place
                    'img': 'art/Old%20Well.png'                   | 1 tile whose picture is missing: “Old Well.png”
                    """)
    void aTileThatIsNotDrawnIsReported(String fields, String words) throws Exception {
        OpenedMap map = scene(ON_BLACK, tile("R", 0, fields));

        assertEquals("KKKK KKKK", squares(map));
        assertLeftOut(words, map);
    }

    @Test
    void aDamagedTileIsReportedAndLeavesNothingBehind() throws Exception {
        byte[] damaged = TestPictures.png(200, 200);
        Arrays.fill(damaged, 41, 60, (byte) 0xFF);
        Files.write(folder.resolve("torn.png"), damaged);
        OpenedMap map = scene(ON_BLACK, tile("torn", 0, ""), tile("R", 200, ""));

        assertEquals("KKRR KKRR", squares(map));
        assertLeftOut("“torn.png”, which is damaged", map);
        try (Stream<Path> kept = Files.list(folder.resolve("store"))) {
            assertEquals(List.of(file(map)), kept.toList());
        }
    }

    @Test
    void aMissingBackgroundIsAskedForUnlessTheTilesAreTheMap() throws Exception {
        OpenedMap furnished = scene("'img': 'lost.png'", tile("R", 0, "'width': 50"));
        OpenedMap tiled = scene("'img': 'lost.png'", tile("R", 0, "'width': 300"));

        assertEquals("lost.png", furnished.missingPicture().orElseThrow().fileName());
        assertLeftOut("1 tile on the missing background", furnished);
        assertEquals("RRR. RRR.", squares(tiled));
        assertLeftOut("The background “lost.png”", tiled);
    }

    @Test
    void aTileNamedLikeTheSceneIsNotItsBackgroundToo() throws Exception {
        Files.copy(folder.resolve("R.png"), folder.resolve("map.png"));

        assertEquals("RRBB RRBB", squares(scene("'backgroundColor': '#0000ff'", tile("map", 0, ""))));
    }

    @Test
    void eachFloorOfTheLevelsModuleHasItsOwnTiles() throws Exception {
        OpenedMap map = scene(
                ON_BLACK + ", 'flags': {'levels': {'sceneLevels': [['10', '19', 'Loft'], ['0', '9', 'Workshop']]}}",
                tile("R", 0, "'overhead': true, 'flags': {'levels': {'rangeBottom': 0}}"),
                tile("G", 200, "'overhead': true, 'flags': {'levels': {'rangeBottom': 10}}"),
                tile("B", 100, "'overhead': true, 'flags': {'levels': {'rangeBottom': 20}}"));
        OpenedMap loft = map.floors().open(1);

        assertEquals(List.of("Workshop", "Loft"), map.floors().names());
        assertEquals("RRKK RRKK", squares(map));
        assertEquals(2, map.encounter().floors().pictures().size());
        assertLeftOut("1 roof tile", map);
        assertEquals("KKGG KKGG", squares(loft));
        assertLeftOut("1 roof tile", loft);
    }

    @Test
    void fromVersion14ATileLiesByItsAnchorOnTheLevelsThatItNames() throws Exception {
        OpenedMap map = scene(
                "'levels': [{'_id': 'a'}, {'_id': 'b', 'background': {'color': '#000000'}}]",
                tile("R", 100, "'y': 100, 'levels': ['a']"),
                tile("G", 200, "'texture': {'anchorX': 0, 'anchorY': 0}, 'levels': ['b']"));

        assertEquals("RR.. RR..", squares(map));
        assertEquals("KKGG KKGG", squares(map.floors().open(1)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
                    'fit': 'fill', 'anchorX': 0.5      | RRGG BBWW
                    'fit': 'contain'                   | .RG. .BW.
                    'offsetX': 100                     | .RRG .BBW
                    'scaleX': 0.5, 'scaleY': -1        | .BW. .RG.
                    'fit': 'height', 'rotation': 90    | .BR. .WG.
                    """)
    void aLevelsTexturesPlaceItsBackground(String textures, String expected) throws Exception {
        assertEquals(
                expected,
                squares(scene("'levels': [{'background': {'src': 'RGBW.png'}, 'textures': {" + textures + "}}]")));
    }
}
