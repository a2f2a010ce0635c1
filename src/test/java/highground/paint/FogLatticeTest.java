package highground.paint;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import highground.board.Backdrop;
import highground.board.Board;
import highground.board.Layout;
import highground.board.Material;
import highground.board.Wall;
import highground.geometry.Block;
import highground.geometry.Cell;
import highground.geometry.CellSet;
import highground.geometry.Meters;
import highground.geometry.Point;
import highground.geometry.Segment;
import highground.sight.Eye;
import highground.sight.Vision;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The blended fog, against the fog that is worked out for every pixel. */
class FogLatticeTest {
    private static final int SIDE = 10;

    /** A hero who has walked a little among slanted walls, on a picture or on painted ground. */
    private static FogPainter fog(int seed, boolean picture) {
        Random random = new Random(seed);
        Board board = Board.blank(SIDE, SIDE, Material.STONE)
                .withWalls(Stream.generate(() -> new Point(1 + random.nextDouble(8), 1 + random.nextDouble(8)))
                        .map(from -> new Segment(from, from.plus(random.nextDouble(-1, 1), random.nextDouble(-1, 1))))
                        .map(line -> new Wall(line, Wall.Kind.WALL))
                        .limit(14)
                        .toList())
                .withBackdrop(picture ? new Backdrop("art", 700, 700, new Point(0, 0), SIDE, SIDE) : null);
        Layout layout = Layout.of(board);
        Meters head = Meters.of(1.5);
        Vision vision = new Vision(layout, head);
        Cell now = new Cell(5, 5);
        CellSet inSight = vision.area(Set.of(new Eye(now, head)));
        CellSet explored = inSight.plus(vision.area(Set.of(new Eye(new Cell(4, 5), head))));
        return new FogPainter(layout, explored, inSight, List.of(), List.of(), List.of(board.middle(now)), false);
    }

    @ParameterizedTest
    @CsvSource({"1,33,true", "2,48,true", "3,61.7,true", "4,110,true", "5,48,false", "6,90.5,false"})
    void itLooksTheSameAndUncoversNoPixelMore(int seed, double cellPixels, boolean picture) {
        FogPainter fog = fog(seed, picture);
        Patch all = new Patch(cellPixels, 0, 0, (int) (SIDE * cellPixels), (int) (SIDE * cellPixels));
        Shadows shadows = Shadows.over(all.cells(), fog.layout(), fog.eyes());
        // Laid, wholly covered, blended, and visibly off.
        int[] counts = new int[4];
        for (Cell corner : new Block(0, 0, SIDE + 1, SIDE + 1).cells()) {
            FogSquare square = new FogSquare(fog, corner.x(), corner.y(), shadows, 2 / cellPixels);
            new FogLattice(square, cellPixels)
                    .paint(
                            all.wholeRound(corner.x(), corner.y()),
                            all.round(
                                    corner.x(), corner.y(), fog.layout().board().block()),
                            (x, y, clearness, light) -> {
                                FogSquare.Sample exact = square.at((x + 0.5) / cellPixels, (y + 0.5) / cellPixels);
                                double off = Math.max(
                                        Math.abs(exact.clearness() - clearness), Math.abs(exact.light() - light));
                                assertTrue(!picture || exact.clearness() > 0 || clearness == 0, x + ", " + y);
                                counts[0]++;
                                counts[1] += exact.clearness() == 0 ? 1 : 0;
                                counts[2] += off > 1e-4 ? 1 : 0;
                                counts[3] += off > 0.08 ? 1 : 0;
                            });
        }

        assertEquals(all.width() * all.height(), counts[0]);
        assertTrue(counts[1] > 0 && counts[2] > 0, Arrays.toString(counts));
        assertTrue(counts[3] < counts[0] / 2000, Arrays.toString(counts));
    }

    @ParameterizedTest
    @CsvSource({"1,48", "2,61.7"})
    void aPixelIsTheSameInWhateverPatchItIsPainted(int seed, double cellPixels) {
        FogPainter fog = fog(seed, true);
        Patch all = new Patch(cellPixels, 0, 0, 480, 480);
        Patch part = new Patch(cellPixels, 101, 78, 255, 299);

        int[] whole = fog.paint(all);
        int[] some = fog.paint(part);

        for (int y = part.y(); y < part.bottom(); y++) {
            for (int x = part.x(); x < part.right(); x++) {
                assertEquals(whole[all.index(x, y)], some[part.index(x, y)], x + ", " + y);
            }
        }
    }
}
