package highground.ui.tv;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import highground.geometry.Block;
import highground.geometry.Point;
import highground.view.tv.TvDirector;
import highground.view.tv.TvSetup;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class DirectorTest {
    private static final double WIDTH = 1920;
    private static final double HEIGHT = 896;
    private static final double EXACT = 1e-6;
    private static final TvDirector LARGE = new TvDirector(new Block(0, 0, 100, 80), WIDTH, HEIGHT);

    private static Point topLeft(TvDirector.Shot shot) {
        return shot.center().plus(-WIDTH / 2 / shot.cellPixels(), -HEIGHT / 2 / shot.cellPixels());
    }

    private static Point bottomRight(TvDirector.Shot shot) {
        return shot.center().plus(WIDTH / 2 / shot.cellPixels(), HEIGHT / 2 / shot.cellPixels());
    }

    private static void assertShows(Block cells, TvDirector.Shot shot) {
        assertTrue(
                topLeft(shot).x() <= cells.x() + EXACT
                        && topLeft(shot).y() <= cells.y() + EXACT
                        && bottomRight(shot).x() >= cells.right() - EXACT
                        && bottomRight(shot).y() >= cells.bottom() - EXACT,
                () -> shot + " cuts off " + cells);
    }

    private static Optional<TvSetup.Frame> frameAt(double x, double y) {
        return Optional.of(new TvSetup.Frame(new Point(x, y), 10, 10));
    }

    @Test
    void aLifeSizeCellComesFromTheDiagonal() {
        // 16 by 12 inches of glass, at 100 pixels to the inch.
        assertEquals(100, new TvSetup.TrueScale(20, 1, false, false).cellPixels(1600, 1200), EXACT);
        assertEquals(102, new TvSetup.TrueScale(20, 1.02, false, false).cellPixels(1600, 1200), EXACT);
        assertEquals(98.425, new TvSetup.TrueScale(20, 1, true, false).cellPixels(1600, 1200), 0.001);
    }

    @Property(seed = "1")
    void atTrueScaleTheGridKeepsItsPlaceOnTheGlass(
            @ForAll @DoubleRange(max = 100) double x,
            @ForAll @DoubleRange(max = 80) double y,
            @ForAll @DoubleRange(min = 12, max = 200) double cell) {
        TvDirector.Shot shot = LARGE.trueScale(frameAt(x, y), cell);

        assertEquals(cell, shot.cellPixels());
        assertEquals(Math.rint(topLeft(shot).x()), topLeft(shot).x(), EXACT);
        assertEquals(Math.rint(topLeft(shot).y()), topLeft(shot).y(), EXACT);
        assertTrue(topLeft(shot).distanceTo(topLeft(LARGE.trueScale(frameAt(x + 1, y), cell))) <= 1 + EXACT);
    }

    @Test
    void atTrueScaleAFrameMidwayBetweenCellsMovesTheMapByOne() {
        assertEquals(
                1,
                topLeft(LARGE.trueScale(frameAt(41.5, 40), 96)).x()
                        - topLeft(LARGE.trueScale(frameAt(40.5, 40), 96)).x(),
                EXACT);
    }

    @Property(seed = "1")
    void atTrueScaleAMapThatFitsIsNeverCutOff(
            @ForAll @DoubleRange(max = 30) double x, @ForAll @DoubleRange(max = 17) double y) {
        Block map = new Block(0, 0, 30, 17);
        assertShows(map, new TvDirector(map, WIDTH, HEIGHT).trueScale(frameAt(x, y), 51.2));
    }

    @Test
    void atTrueScaleALargeMapFillsTheGlassRightIntoItsCorners() {
        assertEquals(0, topLeft(LARGE.trueScale(frameAt(0, 0), 51.2)).distanceTo(new Point(0, 0)), EXACT);
        assertShows(new Block(63, 63, 37, 17), LARGE.trueScale(frameAt(100, 80), 51.2));
    }

    @Property(seed = "1")
    void followingShowsAllOfTheAction(
            @ForAll @IntRange(max = 99) int x,
            @ForAll @IntRange(max = 79) int y,
            @ForAll @IntRange(max = 99) int toX,
            @ForAll @IntRange(max = 79) int toY) {
        Block from = new Block(x, y, 1, 1);
        Block action = from.union(new Block(toX, toY, 1, 1));

        assertShows(
                action,
                LARGE.following(
                        action,
                        new Block(0, 0, 100, 80),
                        Optional.of(LARGE.following(from, new Block(0, 0, 100, 80), Optional.empty()))));
    }

    @Test
    void exploringFramesWhatIsKnownAndStaysPutWhileThatFits() {
        Block map = new Block(0, 0, 100, 100);
        TvDirector director = new TvDirector(map, 1600, 900);
        Block room = new Block(80, 5, 12, 12);
        TvDirector.Shot shot = director.exploring(room, Optional.empty());

        assertEquals(room.center(), shot.center());
        assertTrue(room.rows() * shot.cellPixels() > 600 && room.rows() * shot.cellPixels() < 900);
        assertEquals(shot, director.exploring(room.union(new Block(78, 8, 2, 2)), Optional.of(shot)));
        assertEquals(director.whole(), director.exploring(map, Optional.of(shot)));
    }

    @Test
    void followingStaysPutUntilTheActionNearsTheEdge() {
        TvDirector.Shot first = LARGE.following(new Block(50, 40, 1, 1), new Block(0, 0, 100, 80), Optional.empty());

        assertEquals(first, LARGE.following(new Block(56, 43, 1, 1), new Block(0, 0, 100, 80), Optional.of(first)));
        assertNotEquals(first, LARGE.following(new Block(50, 46, 1, 1), new Block(0, 0, 100, 80), Optional.of(first)));
        assertShows(
                new Block(0, 0, 100, 80), LARGE.following(Block.EMPTY, new Block(0, 0, 100, 80), Optional.of(first)));
    }
}
