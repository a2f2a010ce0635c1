package highground.ui.tablet.editor;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import highground.board.Board;
import highground.board.Daylight;
import highground.board.Landmark;
import highground.board.Layout;
import highground.board.Material;
import highground.board.Prop;
import highground.board.Terrain;
import highground.board.Tile;
import highground.board.Wall;
import highground.combat.Encounter;
import highground.geometry.Cell;
import highground.geometry.Point;
import highground.geometry.Segment;
import highground.rules.cinematic.Cinematic;
import highground.ui.tablet.Finger;
import highground.ui.tablet.TabletRig;
import highground.view.LiveView;
import java.util.List;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.TextField;
import javafx.scene.text.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class EditorBarTest extends TabletRig {
    private static final Encounter MEADOW =
            Encounter.on("Meadow", new Cinematic(), Layout.of(Board.blank(30, 17, Material.GRASS)));

    private void edit() throws Exception {
        launch(MEADOW);
        run(() -> EditorBar.show(tablet.seat(), tablet.panels(), tablet.mapTools()));
    }

    private Point2D at(double x, double y) {
        return ask(() ->
                scene.getRoot().localToScreen(tablet.mapTools().map().camera().toScene(new Point(x, y))));
    }

    private List<Wall> walls(Wall.Kind kind) {
        return now().board().walls().stream()
                .filter(wall -> wall.kind() == kind)
                .toList();
    }

    @ParameterizedTest
    @EnumSource(Finger.class)
    void aRoomWithADoorAndALedgeTakeFourGestures(Finger pointer) throws Exception {
        finger = pointer;
        edit();
        pull(at(3.5, 3.5), at(10.5, 8.5));
        assertShows("12 × 9 m");
        assertEquals(LiveView.NONE, tv.live);
        assertEquals(MEADOW, now());
        lift();
        tap(at(11, 5.5));
        tap("Height");
        drag(at(3.5, 3.5), at(5.5, 8.5));
        assertEquals(4, gestures);
        assertEquals(List.of(new Wall(Segment.of(11, 5, 11, 6), Wall.Kind.DOOR)), walls(Wall.Kind.DOOR));
        assertEquals(Tile.of(Material.WOOD).withGround(4), now().board().tile(5, 8));
        assertEquals(now().board().tile(5, 8), tv.view.map().layout().board().tile(5, 8));
        for (int stroke = 0; stroke < 3; stroke++) {
            tap("Undo");
        }
        assertEquals(MEADOW, now());
    }

    @Test
    void whatEveryToolDrawsIsEqualAfterARestart() throws Exception {
        finger = Finger.TOUCH;
        edit();
        drag(at(2.5, 2.5), at(7.5, 6.5));
        tap("Door");
        tap("Secret door");
        tap(at(8, 4.5));
        tap("Wall");
        tap("Low wall");
        tap("Trace");
        drag(at(10.3, 1.6), at(13.7, 5.2));
        tap("Height");
        drag(at(14.5, 8.5), at(18.5, 11.5));
        tap("Stairs");
        drag(at(11.5, 9.5), at(14.5, 9.5));
        tap("Ground");
        tap("Sand");
        tap("Fill");
        tap(at(4.5, 4.5));
        tap("Terrain");
        tap("Pit");
        drag(at(2.5, 12.5), at(6.5, 12.5));
        tap("Props");
        tap("Barrel");
        tap(at(3.5, 3.5));
        tap("Erase");
        tap(at(4.5, 12.5));
        tap("Landmark");
        tap(at(9.5, 13.5));
        run(() -> shown().filter(TextField.class::isInstance)
                .map(TextField.class::cast)
                .findFirst()
                .orElseThrow()
                .setText("\"Old\" well/井戸"));
        tap("Map");
        tap("60×34");
        run(tablet.panels()::closePanel);
        tap("Light");
        tap("Dusk");

        Encounter drawn = now();
        Board board = drawn.board();
        assertEquals(1, walls(Wall.Kind.SECRET).size());
        assertEquals(10.3, walls(Wall.Kind.LOW).getFirst().line().from().x(), 0.05);
        assertEquals(new Tile(Material.GRASS, Terrain.OPEN, Prop.STAIRS, 2), board.tile(12, 9));
        assertEquals(Tile.of(Material.SAND).withProp(Prop.BARREL), board.tile(3, 3));
        assertEquals(Material.GRASS, board.tile(8, 4).material());
        assertEquals(
                List.of(Terrain.PIT, Terrain.OPEN),
                List.of(board.tile(3, 12).terrain(), board.tile(4, 12).terrain()));
        assertEquals(List.of(new Landmark("\"Old\" well/井戸", new Cell(9, 13), false, "")), drawn.landmarks());
        assertEquals(List.of(60, 34, Daylight.DUSK), List.of(board.columns(), board.rows(), board.daylight()));
        restart();
        assertEquals(drawn.layout(), now().layout());
        assertEquals(drawn.landmarks(), now().landmarks());
    }

    @Test
    void panMovesTheMapAndDoneGivesTheGesturesBack() throws Exception {
        edit();
        tap("Pan");
        run(() -> tablet.mapTools().map().camera().zoomBy(3));
        Point before = ask(() -> tablet.mapTools().map().camera().center());
        drag(at(15, 8), at(13, 7));
        assertNotEquals(before, ask(() -> tablet.mapTools().map().camera().center()));
        tap("Room");
        tap("Done");
        drag(at(17, 9), at(15, 8));
        assertEquals(MEADOW, now());
        assertHides("Stairs");
    }

    @Test
    void aRefusedStrokeSaysWhy() throws Exception {
        launch(MEADOW);
        run(() -> EditorBar.showHeights(tablet.seat(), tablet.panels(), tablet.mapTools()));
        assertShows("Drag out a ledge");
        tap("Stairs");
        drag(at(3.5, 3.5), at(6.5, 3.5));
        assertShows("Stairs and ramps join two heights.");
    }

    @ParameterizedTest
    @CsvSource({"1280,800", "1024,768", "800,1280"})
    void everyToolFitsWithFullWordsAndLargeTargets(int width, int height) throws Exception {
        launch(width, height);
        run(() -> EditorBar.show(tablet.seat(), tablet.panels(), tablet.mapTools()));
        for (String tool : List.of(
                "Pan", "Room", "Wall", "Door", "Height", "Stairs", "Ground", "Terrain", "Props", "Landmark", "Erase")) {
            tap(tool);
            List<String> faults =
                    ask(() -> shown().filter(scene.lookup("#editor").lookupAll("*")::contains)
                            .filter(node -> isCut(node, width, height))
                            .map(Node::toString)
                            .toList());
            assertEquals(List.of(), faults, tool);
        }
    }

    private static boolean isCut(Node node, int width, int height) {
        Bounds bounds = node.localToScene(node.getLayoutBounds());
        return bounds.getMaxX() > width
                || bounds.getMaxY() > height
                || (node instanceof ButtonBase && Math.min(bounds.getWidth(), bounds.getHeight()) < 48)
                || (node instanceof Text text && text.getText().endsWith("..."));
    }
}
