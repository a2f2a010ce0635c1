package highground.sight;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import highground.board.Board;
import highground.board.Layout;
import highground.board.Material;
import highground.board.Wall;
import highground.geometry.Point;
import highground.geometry.Polygon;
import highground.geometry.Segment;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class VisibleAreaTest {
    @Test
    void itHoldsJustThePointsThatNoWallHides() {
        Random random = new Random(1);
        Supplier<Point> anywhere = () -> new Point(20 * random.nextDouble(), 14 * random.nextDouble());
        int seen = 0;
        for (int map = 0; map < 200; map++) {
            List<Wall> walls = Stream.generate(
                            () -> new Wall(new Segment(anywhere.get(), anywhere.get()), Wall.Kind.WALL))
                    .limit(map % 12)
                    .toList();
            Point eye = anywhere.get();
            Polygon area = VisibleArea.from(
                    Layout.of(Board.blank(20, 14, Material.NONE).withWalls(walls)), eye, 30);
            for (int i = 0; i < 100; i++) {
                Segment look = new Segment(eye, anywhere.get());
                boolean clear = walls.stream().noneMatch(wall -> wall.line().touches(look));
                assertEquals(clear, area.contains(look.to()), "map " + map + ", " + look);
                seen += clear ? 1 : 0;
            }
        }
        assertTrue(seen > 5000 && seen < 15_000, "seen " + seen);
    }
}
