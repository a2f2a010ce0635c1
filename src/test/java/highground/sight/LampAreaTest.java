package highground.sight;

import static org.junit.jupiter.api.Assertions.assertEquals;

import highground.board.Board;
import highground.board.Lamp;
import highground.board.Layout;
import highground.board.LightRadius;
import highground.board.Material;
import highground.board.Wall;
import highground.geometry.Block;
import highground.geometry.CellSet;
import highground.geometry.Point;
import highground.geometry.Polygon;
import java.util.List;
import org.junit.jupiter.api.Test;

class LampAreaTest {
    private static List<Wall> box(int x, int y) {
        return Polygon.of(new Block(x, y, 3, 3)).edges().stream()
                .map(edge -> new Wall(edge, Wall.Kind.OBJECT))
                .toList();
    }

    @Test
    void lightIsDrawnThroughOneEdgeOfAnObjectButNotTwo() {
        Layout layout = Layout.of(Board.blank(20, 9, Material.STONE).withWalls(box(3, 3)));
        assertEquals(List.of(true, true), lit(layout, new Point(4.5, 4.5)));
        assertEquals(List.of(true, false), lit(layout, new Point(9.5, 4.5)));
    }

    /** Within the box, and west of it. */
    private static List<Boolean> lit(Layout layout, Point lamp) {
        CellSet cells = VisibleAreas.of(layout, new Lamp(lamp, LightRadius.TORCH, Lamp.FLAME, false), 12)
                .cells();
        return List.of(cells.contains(3, 4), cells.contains(2, 4));
    }
}
