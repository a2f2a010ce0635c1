package highground.importers.picture;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import highground.board.Backdrop;
import highground.board.Board;
import highground.board.Layout;
import highground.board.Material;
import highground.board.Tile;
import highground.board.Wall;
import highground.combat.Encounter;
import highground.forms.Refusal;
import highground.geometry.Block;
import highground.geometry.Point;
import highground.importers.MapFolder;
import highground.importers.OpenedMap;
import highground.pictures.TestPictures;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PictureGridTest extends MapFolder {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Stone Grid 22x22         | 1024 | 1024 | 46.545
            map_12X19                |  840 | 1330 | 70
            Keep [50 × 50]           | 3000 | 3000 | 60
            Inn_Floor1_47x34_140     | 6580 | 4760 | 140
            2x2 set 30x20x90         | 2700 | 1800 | 90
            Turned 20x30             | 2700 | 1800 | 90
            Cave 140dpi              | 2800 | 1400 | 140
            Cave_100px               | 2800 | 1400 | 100
            cover-1200x627           | 1200 |  627 | 70.588
            cover-1400x700px         | 1400 |  700 | 70
            HG-014 [100x50]          | 1440 |  840 | 68.571
            Hall [100x50]            | 1200 |  600 | 60
            keep [12]                | 1296 |  972 | 108
            keep [0]                 | 1400 |  700 | 70
            tavern_4                 | 1500 | 1500 | 100
            0x0                      |    3 |    1 | 0.3
            """)
    void theGridIsGuessedFromTheNameWhereItFitsThePicture(String name, int width, int height, double square) {
        assertEquals(square, PlainPicture.guess(name, width, height).grid().across(), 0.001);
    }

    private Encounter picture(String name) throws Exception {
        OpenedMap map = open(name, TestPictures.png(1024, 512));
        assertTrue(map.gridIsGuess());
        return map.encounter();
    }

    /** Drags from one pixel of the picture to another. */
    private static Encounter boxed(Encounter encounter, Point from, Point to, int squares) {
        Backdrop picture = encounter.board().backdrop().orElseThrow();
        PictureGrid now = PictureGrid.of(picture);
        return after(
                encounter, new SetGrid(PictureGrid.boxed(picture, now.inSquares(from), now.inSquares(to), squares)));
    }

    @Test
    void aDecimalSquareFitsThePictureExactly() throws Exception {
        Board board = picture("yard 22x11.jpg").board();

        assertSize(22, 11, board);
        assertEquals(22, board.backdrop().orElseThrow().columns(), 1e-9);
    }

    @Test
    void aRoughBoxGivesTheExactGridOfAPictureOfWholeSquares() throws Exception {
        double square = 1024 / 22.0;
        Board board = boxed(
                        picture("yard.png"),
                        new Point(8 * square + 3, 5 * square + 2),
                        new Point(5 * square - 2, 2 * square - 3),
                        3)
                .board();

        assertSize(22, 11, board);
        assertEquals(square, PictureGrid.of(board.backdrop().orElseThrow()).across(), 1e-9);
    }

    @Test
    void aBoxOnAPictureWithABorderShiftsTheGridToo() throws Exception {
        Board board = boxed(picture("yard.png"), new Point(120, 70), new Point(320, 170), 4)
                .board();
        Backdrop picture = board.backdrop().orElseThrow();

        assertSize(22, 11, board);
        assertEquals(50, PictureGrid.of(picture).across(), 1e-9);
        assertEquals(0, picture.corner().distanceTo(new Point(0.6, 0.6)), 1e-9);
    }

    @Test
    void whatWasDrawnStaysOnTheArt() throws Exception {
        Encounter coarse = picture("yard 8x4.png");
        Board drawn = coarse.board()
                .withTiles(
                        new Block(1, 1, 1, 1), (x, y) -> Tile.of(Material.NONE).withGround(4))
                .withWalls(List.of(wall(Wall.Kind.DOOR, 1, 1, 2, 1)));

        Board fine = after(coarse.withLayout(Layout.of(drawn)), new SetGrid(PictureGrid.of(64)))
                .board();

        assertEquals(List.of(wall(Wall.Kind.DOOR, 2, 2, 4, 2)), fine.walls());
        assertEquals(
                new Block(2, 2, 2, 2).cells(),
                fine.block().cells().stream()
                        .filter(cell -> fine.tile(cell).ground() == 4)
                        .toList());
    }

    @Test
    void aTapOrTooFineAGridIsRefused() throws Exception {
        Encounter encounter = picture("yard.png");

        assertThrows(Refusal.class, () -> boxed(encounter, new Point(50, 50), new Point(50, 50), 3));
        assertThrows(Refusal.class, () -> after(encounter, new SetGrid(PictureGrid.of(1))));
    }
}
