package highground.ui.map;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import highground.board.Backdrop;
import highground.board.Board;
import highground.board.Doors;
import highground.board.Layout;
import highground.board.Material;
import highground.board.Wall;
import highground.combat.Encounter;
import highground.combat.Outcome;
import highground.combat.Referee;
import highground.combat.edits.ShowWallLines;
import highground.combat.game.Ruleset;
import highground.combat.seen.Fog;
import highground.geometry.Block;
import highground.geometry.Cell;
import highground.geometry.CellSet;
import highground.geometry.Point;
import highground.geometry.Polygon;
import highground.geometry.Segment;
import highground.pictures.PictureStore;
import highground.table.Twins;
import highground.table.views.Views;
import highground.view.Viewer;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import javafx.scene.Scene;
import javafx.scene.image.PixelFormat;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.api.FxToolkit;
import org.testfx.util.WaitForAsyncUtils;

/** What the players' screen really shows. */
@Tag("window")
class FogPixelsTest {
    private static final int WIDTH = 620;
    private static final int HEIGHT = 380;
    private static final int PICTURE_CELL = 40;

    @TempDir
    Path folder;

    @BeforeAll
    static void startJavaFx() throws Exception {
        FxToolkit.registerPrimaryStage();
    }

    private int[] pixels(Encounter truth, Viewer viewer, Consumer<MapPane> then) {
        return WaitForAsyncUtils.waitForAsyncFx(60_000, () -> {
            MapPane pane = new MapPane(new PictureStore(folder));
            Scene scene = new Scene(pane, WIDTH, HEIGHT);
            pane.resize(WIDTH, HEIGHT);
            pane.show(Views.of(truth, viewer).map());
            then.accept(pane);
            pane.settle();
            int[] pixels = new int[WIDTH * HEIGHT];
            scene.snapshot(null)
                    .getPixelReader()
                    .getPixels(0, 0, WIDTH, HEIGHT, PixelFormat.getIntArgbInstance(), pixels, 0, WIDTH);
            return pixels;
        });
    }

    private int[] pixels(Encounter truth, Viewer viewer) {
        return pixels(truth, viewer, _ -> {});
    }

    @Test
    void twinsGiveThePlayersTheSamePixels() {
        for (Fog.Mode mode : Fog.Mode.values()) {
            Ruleset game = Twins.GAMES.get(mode.ordinal() % 2);
            Encounter one = Twins.of(game, mode, 5, 1);
            Encounter other = Twins.of(game, mode, 5, 2);
            assertArrayEquals(pixels(one, Viewer.PLAYERS), pixels(other, Viewer.PLAYERS), mode.name());
            assertFalse(Arrays.equals(pixels(one, Viewer.GM), pixels(other, Viewer.GM)), mode.name());
        }
    }

    /** A picture that overhangs the map by a cell, and is green wherever the players may look. */
    private Encounter pictured(Encounter bare, Predicate<Point> open, int secretColor) throws IOException {
        Block cells = bare.board().block().grown(1);
        BufferedImage image = new BufferedImage(
                cells.columns() * PICTURE_CELL, cells.rows() * PICTURE_CELL, BufferedImage.TYPE_INT_RGB);
        for (int y = 0; y < image.getHeight(); y++) {
            for (int x = 0; x < image.getWidth(); x++) {
                Point at = new Point((x + 0.5) / PICTURE_CELL - 1, (y + 0.5) / PICTURE_CELL - 1);
                image.setRGB(x, y, open.test(at) ? 0x40c040 : secretColor);
            }
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ImageIO.write(image, "png", bytes);
        String name = new PictureStore(folder).add(new ByteArrayInputStream(bytes.toByteArray()));
        Backdrop backdrop = new Backdrop(
                name, image.getWidth(), image.getHeight(), new Point(-1, -1), cells.columns(), cells.rows());
        return bare.withLayout(Layout.of(bare.board().withBackdrop(backdrop)));
    }

    /** Brushed clear west of a slanting wall, and only above row 5. */
    private static Encounter behindASlantingWall(Segment wall) {
        Board board = Board.blank(12, 8, Material.NONE).withWalls(List.of(new Wall(wall, Wall.Kind.WALL)));
        CellSet explored = CellSet.where(new Block(0, 0, 12, 5), (x, y) -> wall.offset(new Cell(x, y).center()) > 0);
        return Encounter.on("Cave", Twins.GAMES.getFirst(), Layout.of(board))
                .withFog(new Fog(Fog.Mode.BRUSH, explored, Doors.CLOSED));
    }

    @Test
    void noPixelOfAnUnexploredPartOfAPictureShows() throws IOException {
        Segment wall = Segment.of(4.2, 0, 8.9, 8);
        Predicate<Point> open = at -> at.x() > 0 && at.y() > 0 && at.y() < 5 && wall.offset(at) > 0;
        Encounter red = pictured(behindASlantingWall(wall), open, 0xff0000);
        Encounter blue = pictured(behindASlantingWall(wall), open, 0x0000ff);
        assertFalse(Arrays.equals(pixels(red, Viewer.GM), pixels(blue, Viewer.GM)));
        for (double cellPixels : new double[] {9.3, 31, 97.7}) {
            Consumer<MapPane> zoom = pane -> pane.camera().lookAt(new Point(4.1, 2.3), cellPixels);
            assertArrayEquals(
                    pixels(red, Viewer.PLAYERS, zoom), pixels(blue, Viewer.PLAYERS, zoom), "at " + cellPixels);
        }
    }

    @Test
    void theFogsEdgeFollowsASlantingWall() throws IOException {
        Segment wall = Segment.of(4.2, 0, 8.9, 8);
        Encounter cave = pictured(behindASlantingWall(wall), _ -> true, 0);
        int[] pixels = pixels(cave, Viewer.PLAYERS, pane -> pane.camera().lookAt(new Point(6, 2), 80));
        for (double along = 0.05; along < 0.45; along += 0.01) {
            Point at = wall.at(along);
            int middle = ((int) (HEIGHT / 2 + (at.y() - 2) * 80)) * WIDTH + (int) (WIDTH / 2 + (at.x() - 6) * 80);
            assertTrue((pixels[middle - 12] >> 8 & 255) > 0x70, "dark before the wall at " + at);
            assertTrue((pixels[middle + 4] >> 8 & 255) < 0x20, "clear behind the wall at " + at);
        }
    }

    @Test
    void aCellThatAWallRunsThroughShowsOnlyItsOwnSide() throws IOException {
        // By the seen walls alone, the east would be the roomier side.
        List<Wall> walls = List.of(
                new Wall(Segment.of(5.5, 0, 5.5, 8), Wall.Kind.WALL),
                new Wall(Segment.of(7, 0, 7, 8), Wall.Kind.WALL),
                new Wall(Segment.of(3, 0, 3, 8), Wall.Kind.WALL));
        Encounter cellar = brushed(walls, new Block(3, 0, 3, 8));
        assertShowsNoMoreThan(cellar, at -> at.x() > 3 && at.x() < 5.5);
        assertTrue(greenAt(cellar, new Point(5.3, 4)) > 0x70);
    }

    @Test
    void anOutlinedObjectShowsItselfAndNothingBehindIt() throws IOException {
        List<Point> ring = List.of(new Point(4, 1), new Point(8.3, 2), new Point(7, 6.2), new Point(4.2, 5));
        List<Wall> edges = IntStream.range(0, 4)
                .mapToObj(i -> new Wall(new Segment(ring.get(i), ring.get((i + 1) % 4)), Wall.Kind.OBJECT))
                .toList();
        Encounter rock = brushed(edges, new Block(0, 0, 4, 8));
        assertShowsNoMoreThan(rock, at -> new Polygon(ring).contains(at) || at.x() < 4.5);
        assertTrue(greenAt(rock, new Point(7.2, 3.3)) > 0x70);
    }

    @Test
    void onAPictureThePlayersSeeDoorsButNoWallsUnlessTheMapSaysSo() throws IOException {
        Block all = new Block(0, 0, 12, 8);
        Segment line = Segment.of(3, 4, 9, 4);
        Encounter walled = pictured(brushed(List.of(new Wall(line, Wall.Kind.WALL)), all), _ -> true, 0);
        int[] bare = pixels(pictured(brushed(List.of(), all), _ -> true, 0), Viewer.PLAYERS);

        assertArrayEquals(bare, pixels(walled, Viewer.PLAYERS));
        assertFalse(Arrays.equals(
                bare,
                pixels(((Outcome.Accepted) Referee.resolve(walled, new ShowWallLines(true))).next(), Viewer.PLAYERS)));
        assertFalse(Arrays.equals(
                bare,
                pixels(pictured(brushed(List.of(new Wall(line, Wall.Kind.DOOR)), all), _ -> true, 0), Viewer.PLAYERS)));
    }

    private static Encounter brushed(List<Wall> walls, Block clear) {
        return Encounter.on(
                        "Cave",
                        Twins.GAMES.getFirst(),
                        Layout.of(Board.blank(12, 8, Material.NONE).withWalls(walls)))
                .withFog(new Fog(Fog.Mode.BRUSH, CellSet.of(clear), Doors.CLOSED));
    }

    private void assertShowsNoMoreThan(Encounter bare, Predicate<Point> open) throws IOException {
        assertArrayEquals(
                pixels(pictured(bare, open, 0xff0000), Viewer.PLAYERS),
                pixels(pictured(bare, open, 0x0000ff), Viewer.PLAYERS));
    }

    private int greenAt(Encounter bare, Point at) throws IOException {
        int[] pixels = pixels(
                pictured(bare, _ -> true, 0),
                Viewer.PLAYERS,
                pane -> pane.camera().lookAt(at, 80));
        return pixels[HEIGHT / 2 * WIDTH + WIDTH / 2] >> 8 & 255;
    }

    @Test
    void fogThatComesBackCoversJustAsIfItHadNeverLifted() {
        Encounter covered = Twins.of(Twins.GAMES.getFirst(), Fog.Mode.BRUSH, 5, 1);
        Encounter lifted = covered.withFog(
                covered.fog().withExplored(CellSet.of(covered.board().block())));
        assertArrayEquals(
                pixels(covered, Viewer.PLAYERS),
                pixels(
                        lifted,
                        Viewer.PLAYERS,
                        pane -> pane.show(Views.of(covered, Viewer.PLAYERS).map())));
    }
}
