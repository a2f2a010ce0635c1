package highground.sight;

import static org.junit.jupiter.api.Assertions.assertEquals;

import highground.board.Board;
import highground.board.Layout;
import highground.board.Material;
import highground.board.Tile;
import highground.board.Wall;
import highground.geometry.Cell;
import highground.geometry.CellSet;
import highground.geometry.Meters;
import highground.geometry.Segment;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.DoubleSupplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class WallHeightTest {
    private static final Meters HEAD = Meters.of(1.5);

    @Test
    void sightAndFliersPassAboveAWallsTop() {
        Layout garden = Layout.of(Board.blank(6, 2, Material.GRASS)
                .withWalls(List.of(new Wall(Segment.of(3, 0, 3, 2), Wall.Kind.WALL, Meters.of(3)))));
        LineOfSight line = new LineOfSight(garden, new Cell(1, 0), new Cell(4, 0));
        assertEquals(
                List.of(true, false),
                List.of(
                        line.cut(Meters.of(4), HEAD).isPresent(),
                        line.cut(Meters.of(5), HEAD).isPresent()));
        assertEquals(
                List.of(true, false),
                List.of(line.stopsBlows(HEAD, HEAD), line.stopsBlows(Meters.of(4), Meters.of(4))));
    }

    @Test
    void aSweepAgreesWithSingleLines() {
        Random random = new Random(3);
        for (int round = 0; round < 60; round++) {
            boolean onGrid = round % 2 == 0;
            DoubleSupplier place = () -> onGrid ? random.nextInt(15) : 14 * random.nextDouble();
            List<Wall> walls = Stream.generate(() -> new Wall(
                            Segment.of(
                                    place.getAsDouble(), place.getAsDouble(), place.getAsDouble(), place.getAsDouble()),
                            Wall.Kind.WALL,
                            Meters.of(1.3 + random.nextInt(6))))
                    .limit(4)
                    .toList();
            Layout layout = Layout.of(Board.of(
                            14, 14, (_, _) -> Tile.of(Material.GRASS).withGround(random.nextInt(9) == 0 ? 3 : 0))
                    .withWalls(walls));
            Eye eye = new Eye(new Cell(random.nextInt(14), random.nextInt(14)), Meters.of(2 + random.nextInt(8)));
            assertEquals(
                    CellSet.where(
                                    layout.board().block(),
                                    (x, y) -> new LineOfSight(layout, eye.at(), new Cell(x, y))
                                            .cut(
                                                    eye.height(),
                                                    layout.board()
                                                            .tile(x, y)
                                                            .height()
                                                            .plus(HEAD))
                                            .isEmpty())
                            .cells(),
                    new Vision(layout, HEAD).area(Set.of(eye)).cells(),
                    "round " + round);
        }
    }
}
