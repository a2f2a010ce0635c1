package highground.ui.tablet.editor;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import highground.board.Board;
import highground.board.Enclosure;
import highground.board.Layout;
import highground.board.Material;
import highground.board.Wall;
import highground.combat.Encounter;
import highground.geometry.Block;
import highground.geometry.Cell;
import highground.geometry.CellSet;
import highground.geometry.Meters;
import highground.geometry.Point;
import highground.geometry.Segment;
import highground.importers.SwapMap;
import highground.rules.cinematic.Cinematic;
import highground.ui.tablet.TabletRig;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TracingTest extends TabletRig {
    @TempDir
    Path files;

    private Point2D at(double x, double y) {
        return ask(() ->
                scene.getRoot().localToScreen(tablet.mapTools().map().camera().toScene(new Point(x, y))));
    }

    private int roomAround(int x, int y) {
        return Enclosure.room(now().board(), new Cell(x, y)).cells().size();
    }

    /** Two rooms of 6 × 6 cells with a thin wall between them, a rug in the first, and a round cave. */
    private void editPicture() throws Exception {
        BufferedImage image = new BufferedImage(1200, 680, BufferedImage.TYPE_INT_RGB);
        Graphics2D pen = image.createGraphics();
        pen.setColor(new Color(0x9a7b55));
        pen.fillRect(84, 84, 232, 232);
        pen.fillRect(324, 84, 232, 232);
        pen.fillOval(700, 200, 320, 320);
        pen.setColor(new Color(0x3050a0));
        pen.fillRect(160, 160, 80, 80);
        Path file = files.resolve("rooms 30x17.png");
        ImageIO.write(image, "png", file.toFile());
        launch(Encounter.on("Meadow", new Cinematic(), Layout.of(Board.blank(30, 17, Material.GRASS))));
        Encounter map = tablet.mapTools().read(file).encounter();
        run(() -> {
            tablet.seat().send(new SwapMap(map, "Rooms"));
            EditorBar.show(tablet.seat(), tablet.panels(), tablet.mapTools());
        });
    }

    private void fill(double x, double y) {
        Board before = now().board();
        for (int tries = 0; tries < 50 && now().board().equals(before); tries++) {
            // The picture is read in the background.
            tap(at(x, y));
        }
    }

    @Test
    void filledRoomsAreStraightAndShareAWallAndItsDoor() throws Exception {
        editPicture();
        fill(3, 3);
        assertEquals(4, now().board().walls().size());
        fill(11, 5);
        assertEquals(List.of(36, 36), List.of(roomAround(3, 3), roomAround(11, 5)));
        tap(at(8, 4.5));
        Segment through = Segment.of(7.5, 4.5, 8.5, 4.5);
        assertEquals(
                List.of(Wall.Kind.DOOR),
                now().board().walls().stream()
                        .filter(wall -> wall.line().touches(through))
                        .map(Wall::kind)
                        .toList());

        fill(21.5, 9);
        assertEquals(Math.PI * 4 * 4, roomAround(21, 9), 7);
    }

    @Test
    void aFillRaisesWhatTheArtShows() throws Exception {
        editPicture();
        tap("Height");
        tap("Fill");
        fill(5, 5);
        assertEquals(
                CellSet.of(new Block(4, 4, 2, 2)),
                CellSet.where(
                        now().board().block(),
                        (x, y) -> now().board().tile(x, y).ground() > 0));
    }

    @Test
    void tapsChainWallsAndACornerCanBeDragged() throws Exception {
        editPicture();
        tap("Wall");
        Stream.of(at(2, 10), at(8, 10), at(8, 15), at(2, 15), at(2.1, 10.1)).forEach(this::tap);
        assertEquals(List.of(4, 30), List.of(now().board().walls().size(), roomAround(4, 12)));
        tap("Corners");
        drag(at(8, 15), at(12, 15));
        assertEquals(40, roomAround(4, 12), 1);
    }

    @Test
    void aTracedLoopIsClosedWithFewWalls() {
        List<Point> path = IntStream.range(0, 200)
                .mapToObj(i -> new Point(10 + 5 * Math.cos(i / 32.3) + i % 2 * 0.03, 8 + 5 * Math.sin(i / 32.3)))
                .toList();
        Board board = Board.blank(30, 17, Material.GRASS);
        List<Segment> walls = new Tracing()
                .trace(new Stroke(path, 40), board, Wall.Kind.WALL, Meters.ENDLESS)
                .lines();
        assertTrue(walls.size() <= 20, walls::toString);
        assertEquals(
                Math.PI * 25,
                Enclosure.room(
                                board.withWalls(walls.stream()
                                        .map(line -> new Wall(line, Wall.Kind.WALL))
                                        .toList()),
                                new Cell(10, 8))
                        .cells()
                        .size(),
                6);
    }
}
