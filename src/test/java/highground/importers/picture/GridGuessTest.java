package highground.importers.picture;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import highground.importers.MapFolder;
import highground.importers.OpenedMap;
import highground.pictures.MapArt;
import highground.pictures.TestPictures;
import highground.scenario.AnyFile;
import java.awt.Rectangle;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GridGuessTest extends MapFolder {
    private static final int FAINT_BLACK = 0x28000000;
    private static final int BLACK = 0xB0000000;

    private OpenedMap measured(String name, byte[] picture) throws Exception {
        return open(name, picture).measured(store());
    }

    private static void assertGrid(double square, double left, double top, OpenedMap map) {
        PictureGrid grid = PictureGrid.of(board(map).backdrop().orElseThrow());
        assertTrue(map.gridGuess().orElseThrow().isMeasured(), map.gridGuess()::toString);
        assertEquals(square, grid.across(), square * 0.005);
        assertEquals(square, grid.down(), square * 0.005);
        assertEquals(0, Math.IEEEremainder(grid.left() - left, square), 1.5);
        assertEquals(0, Math.IEEEremainder(grid.top() - top, square), 1.5);
    }

    private void assertGuessStays(String words, String name, byte[] picture) throws Exception {
        OpenedMap guessed = open(name, picture);
        OpenedMap map = guessed.measured(store());
        GridGuess guess = map.gridGuess().orElseThrow();

        assertEquals(board(guessed).backdrop(), board(map).backdrop());
        assertFalse(guess.isMeasured());
        assertTrue(guess.words().contains(words), guess::words);
    }

    @ParameterizedTest
    @CsvSource({
        "crypt.png, 54, 0, 0, 24, 14",
        "hall.png, 140, 0, 0, 10, 8",
        "cabin.png, 56, 11, 13, 23, 17",
        "keep [12].png, 108, 0, 0, 12, 9"
    })
    void plainLinesAreMeasuredAndLeaveNoSliver(String name, int square, int left, int top, int columns, int rows)
            throws Exception {
        try (InputStream in = GridGuessTest.class.getResourceAsStream("grid/" + name)) {
            OpenedMap map = measured(name, in.readAllBytes());

            assertGrid(square, left, top, map);
            assertSize(columns, rows, board(map));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            faint and dark   | 47.3 | 1C000000 |   0 | 0   | jpg
            faint and light  | 61.7 | 1CFFFFFF |  17 | 0   | png
            drawn by hand    | 52.4 | 90000000 |   9 | 2.5 | jpg
            in a wide margin | 44.6 | 70000000 | 110 | 0   | png
            at half a pixel  | 37.5 | 70000000 |   0 | 0   | png
            few and blue     | 170  | A00020C0 |  30 | 0   | jpg
            """)
    void linesAreFoundOverBusyArt(String name, double square, String ink, int margin, double wobble, String format)
            throws Exception {
        Rectangle area = new Rectangle(margin, margin, 1_000 - 2 * margin, 800 - 2 * margin);
        MapArt art = new MapArt(1_000, 800).ruled(area, square, Integer.parseUnsignedInt(ink, 16), wobble);

        assertGrid(square, margin, margin, measured(name, art.as(format)));
    }

    @ParameterizedTest
    @CsvSource({"32", "128", "27"})
    void darkFloorTilesDoNotOutweighAFaintGrid(int tile) throws Exception {
        MapArt art = new MapArt(1_000, 800)
                .ruled(new Rectangle(128, 128, 640, 512), tile, BLACK, 0)
                .ruled(64, FAINT_BLACK);

        assertGrid(64, 0, 0, measured("hall", art.as("jpg")));
    }

    @Test
    void smallTilesAllOverAreToldFromTheGridByTheirInk() throws Exception {
        MapArt art = new MapArt(1_000, 800).ruled(32, 0x50000000).ruled(64, BLACK);

        assertGrid(64, 0, 0, measured("hall", art.as("png")));
    }

    @Test
    void thinLinesAreFoundInAPictureLargerThanItsPreview() throws Exception {
        byte[] picture = TestPictures.of("png", 9_000, 600, (x, y) -> x % 120 == 40 || y % 120 == 40 ? 0 : 0x999999);

        assertGrid(120, 40.5, 40.5, measured("road", picture));
    }

    @Test
    void artWithoutAGridKeepsItsGuessAndSaysSo() throws Exception {
        assertGuessStays("No square grid was found", "wood", new MapArt(1_000, 800).as("jpg"));
        assertGuessStays("No square grid was found", "flat 10x8", TestPictures.png(500, 400));
        assertGuessStays("No square grid was found", "dot", TestPictures.png(3, 1));
        assertGuessStays("No square grid was found", "planks", TestPictures.of("png", 800, 600, (x, _) -> x % 40 * 6));
        assertGuessStays(
                "No square grid was found",
                "weave",
                new MapArt(800, 600).ruled(8, BLACK).as("png"));
    }

    @Test
    void aCountInTheNameOutranksTilesButNotAGridInsideABorder() throws Exception {
        assertGuessStays(
                "floor tiles",
                "hall [10]",
                new MapArt(1_000, 800).ruled(50, BLACK).as("png"));

        MapArt bordered = new MapArt(1_000, 800).ruled(new Rectangle(50, 40, 900, 720), 90, BLACK, 0);
        assertGrid(90, 50, 40, measured("hall 10x8", bordered.as("png")));
    }

    @Test
    void aPictureThatCannotBeDecodedKeepsItsGuess() throws Exception {
        byte[] picture = new MapArt(400, 300).as("png");
        Arrays.fill(picture, 60, 200, (byte) 0xFF);

        assertGuessStays("could not be read", "torn", picture);
    }

    @Test
    void renderingAndScenariosGetTheMeasuredGrid() throws Exception {
        Path picture = Files.write(
                folder.resolve("yard.png"),
                new MapArt(810, 540).ruled(54, BLACK).as("png"));
        Path scenario = Files.write(
                folder.resolve("fight.json"),
                bytes("{'rules': 'cinematic', 'map': 'yard.png', 'figures': [], 'steps': []}"));
        AnyFile files = new AnyFile(GAMES, store());

        assertSize(15, 10, files.encounter(picture).board());
        assertSize(15, 10, files.encounter(scenario).board());
    }
}
