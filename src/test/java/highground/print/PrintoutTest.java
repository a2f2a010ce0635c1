package highground.print;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import highground.app.Games;
import highground.board.Backdrop;
import highground.board.Board;
import highground.board.Doors;
import highground.board.Landmark;
import highground.board.Layout;
import highground.board.Material;
import highground.board.Wall;
import highground.combat.Encounter;
import highground.combat.seen.Fog;
import highground.forms.Values;
import highground.geometry.Block;
import highground.geometry.Cell;
import highground.geometry.CellSet;
import highground.geometry.Point;
import highground.geometry.Segment;
import highground.paint.PixelRect;
import highground.paint.ground.Ground;
import highground.pictures.PictureStore;
import highground.pictures.TestPictures;
import highground.storage.UnusableFile;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.rendering.PDFRenderer;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PrintoutTest {
    @TempDir
    Path folder;

    private Path out() {
        return folder.resolve("out.pdf");
    }

    private PictureStore store() {
        return new PictureStore(folder.resolve("pictures"));
    }

    private static Encounter on(Board board) {
        return Encounter.on("Höhle 庭 (1)", Games.all().usual(), Layout.of(board));
    }

    private PDDocument printed(Encounter encounter, Paper paper) throws Exception {
        new Printout(store(), paper).write(encounter, out());
        return Loader.loadPDF(Files.readAllBytes(out()));
    }

    private static int[] pixels(PDDocument document) throws IOException {
        BufferedImage page = new PDFRenderer(document).renderImageWithDPI(0, 72);
        return page.getRGB(0, 0, page.getWidth(), page.getHeight(), null, 0, page.getWidth());
    }

    @ParameterizedTest
    @EnumSource(Paper.class)
    void eachSquareOfAPictureIsOneInchOnItsPage(Paper paper) throws Exception {
        String name = store().add(new ByteArrayInputStream(TestPictures.of(
                "png", 2600, 1800, (x, y) -> (x / 200 + y / 200) % 2 == 0 ? 0xFF0000 : 0xFF)));
        Board board =
                Board.blank(13, 9, Material.NONE).withBackdrop(new Backdrop(name, 2600, 1800, new Point(0, 0), 13, 9));
        try (PDDocument document = printed(on(board), paper)) {
            assertEquals(3, document.getNumberOfPages());
            BufferedImage page = new PDFRenderer(document).renderImageWithDPI(2, 100);
            assertEquals(paper == Paper.A4 ? 827 : 850, page.getWidth(), 1);
            int left = (page.getWidth() - 700) / 2;
            int top = (page.getHeight() - 1000) / 2;
            for (Cell cell : new Block(0, 0, 6, 9).cells()) {
                for (int inset : new int[] {4, 96}) {
                    int color = page.getRGB(left + 100 * cell.x() + inset, top + 100 * cell.y() + inset);
                    assertEquals(
                            (7 + cell.x() + cell.y()) % 2 == 0, ((color >> 16) & 255) > (color & 255), cell::toString);
                }
            }
            assertEquals(-1, page.getRGB(left + 604, top + 450));
            String text = new PDFTextStripper().getText(document);
            assertTrue(
                    text.contains("Höhle") && text.contains("on 2 pages of " + paper.title()) && text.contains("B1"),
                    text);
        }
    }

    @Test
    void inFeetItSaysNoMeter() throws Exception {
        Encounter hall = on(Board.blank(13, 9, Material.STONE)).withHouse(Values.of("units", "ft"));
        try (PDDocument document = printed(hall, Paper.A4)) {
            String text = new PDFTextStripper().getText(document);
            assertTrue(
                    text.contains(" ft")
                            && !Pattern.compile("\\d\\s*m\\b|meter")
                                    .matcher(text)
                                    .find(),
                    text);
        }
    }

    @Test
    void secretsLeaveNoTrace() throws Exception {
        Segment door = Segment.of(0, 1, 1, 1);
        Board plain = Board.blank(4, 3, Material.STONE)
                .withWalls(List.of(new Wall(door, Wall.Kind.DOOR), new Wall(Segment.of(2, 0, 2, 3), Wall.Kind.WALL)));
        Board secret = plain.withWalls(List.of(
                new Wall(door, Wall.Kind.DOOR),
                new Wall(Segment.of(2, 0, 2, 1), Wall.Kind.WALL),
                new Wall(Segment.of(2, 1, 2, 2), Wall.Kind.SECRET),
                new Wall(Segment.of(2, 2, 2, 3), Wall.Kind.WALL)));
        Encounter hidden = on(secret)
                .withLayout(new Layout(secret, Doors.CLOSED.with(door, Doors.State.LOCKED)))
                .withLandmarks(List.of(new Landmark("Trap", new Cell(3, 1), true, "Poison")))
                .withFog(new Fog(Fog.Mode.BRUSH, CellSet.NONE, Doors.CLOSED));
        try (PDDocument one = printed(on(plain), Paper.A4);
                PDDocument other = printed(hidden, Paper.A4);
                PDDocument bare = printed(on(plain.withWalls(List.of())), Paper.A4)) {
            assertArrayEquals(pixels(one), pixels(other));
            assertFalse(Arrays.equals(pixels(one), pixels(bare)));
        }
    }

    @Test
    void everyCellIsOnExactlyOnePageAndEveryPageHasItsOwnLabel() {
        for (Block map : List.of(
                new Block(0, 0, 1, 1), new Block(0, 0, 20, 7), new Block(0, 0, 29, 31), new Block(0, 0, 500, 11))) {
            Pages pages = Pages.of(map);
            List<Cell> cells = pages.all().cells().stream()
                    .flatMap(page -> pages.cellsOn(page).cells().stream())
                    .toList();
            assertEquals(map.cells().size(), cells.size());
            assertEquals(Set.copyOf(map.cells()), Set.copyOf(cells));
            assertEquals(
                    pages.count(),
                    pages.all().cells().stream().map(Pages::label).distinct().count());
        }
        assertEquals(2, Pages.of(new Block(0, 0, 20, 7)).count());
        assertEquals("AA3", Pages.label(new Cell(26, 2)));
    }

    @Test
    void aLostPictureIsToldAndItsPlaceIsNotBlack() throws Exception {
        Board board = Board.blank(2, 2, Material.NONE)
                .withBackdrop(new Backdrop("0".repeat(64), 8, 8, new Point(0, 0), 2, 2));
        assertTrue(new Printout(store(), Paper.A4).write(on(board), out()).contains("but not its picture"));
        assertEquals(
                Ground.BARE,
                new PrintedFloor(on(board), 0, store())
                        .paint(new PixelRect(50, 0, 0, 100, 100))
                        .getRGB(25, 25));
    }

    @Test
    void tooManyPagesAreRefused() {
        Encounter vast = on(Board.blank(500, 500, Material.GRASS));
        assertTrue(assertThrows(UnusableFile.class, () -> printed(vast, Paper.A4))
                .getMessage()
                .contains("3600 pages, and the most is 200"));
        assertFalse(Files.exists(out()));
    }
}
