package highground.sight;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import highground.board.Board;
import highground.board.Floors;
import highground.board.Layout;
import highground.board.Material;
import highground.board.Terrain;
import highground.board.Tile;
import highground.geometry.Block;
import highground.geometry.Cell;
import highground.geometry.CellSet;
import highground.geometry.Meters;
import java.util.List;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;

class VisionTest {
    private static final Meters HEAD = Meters.of(1.5);

    private static Eye standing(Layout layout, int x, int y) {
        return new Eye(new Cell(x, y), layout.board().tile(x, y).height().plus(HEAD));
    }

    private static CellSet area(Layout layout, Eye eye) {
        return new Vision(layout, HEAD).area(Set.of(eye));
    }

    private static void assertAgreesWithEveryLine(long seed, int columns, int rows) {
        Random random = new Random(seed);
        Layout layout = RandomLayouts.of(random, columns, rows);
        Vision vision = new Vision(layout, HEAD);
        List<Cell> struck = layout.board().block().cells().stream()
                .filter(cell -> !layout.board().middle(cell).equals(cell.center()))
                .toList();
        for (int i = 0; i < (struck.isEmpty() ? 3 : 6); i++) {
            Cell at = i < 3
                    ? new Cell(random.nextInt(columns), random.nextInt(rows))
                    : struck.get(random.nextInt(struck.size()));
            Eye eye = new Eye(
                    at, layout.board().tile(at).height().plus(Meters.of(RandomLayouts.pick(random, new Double[] {
                        0.5, 1.5, 1.5, 6.0
                    }))));
            MultiFloorVision lines = new MultiFloorVision(Floors.of(layout), HEAD, _ -> vision);
            CellSet slow = CellSet.where(
                    layout.board().block(),
                    (x, y) -> lines.sees(
                            eye,
                            new Eye(
                                    new Cell(x, y),
                                    layout.board().tile(x, y).height().plus(HEAD))));
            CellSet fast = vision.area(Set.of(eye));
            assertEquals(CellSet.NONE, fast.minus(slow), "seen wrongly from " + eye + ", seed " + seed);
            assertEquals(CellSet.NONE, slow.minus(fast), "missed from " + eye + ", seed " + seed);
        }
    }

    @Property(tries = 150, seed = "7", shrinking = ShrinkingMode.OFF)
    void theAreaIsWhatEachLineOfSightSays(@ForAll long seed) {
        assertAgreesWithEveryLine(seed, 22, 18);
    }

    @Property(tries = 2, seed = "8", shrinking = ShrinkingMode.OFF)
    void andSoItIsAsFarAsTheRadius(@ForAll long seed) {
        assertAgreesWithEveryLine(seed, 90, 70);
    }

    @Test
    void climbingTheTowerShowsWhatTheRidgeHid() {
        Layout layout =
                Layout.of(Board.of(20, 3, (x, y) -> Tile.of(Material.GRASS).withGround(x == 6 ? 6 : x == 0 ? 12 : 0)));
        assertFalse(area(layout, standing(layout, 1, 1)).contains(15, 1));
        assertTrue(area(layout, standing(layout, 0, 1)).contains(15, 1));
    }

    @Test
    void sightReachesSixtyCellsAndNeverLessThanSixtyMeters() {
        Layout usual = Layout.of(Board.blank(200, 1, Material.GRASS));
        Layout fine = Layout.of(usual.board().withCellWidth(Meters.of(0.5)));
        assertEquals(CellSet.of(new Block(0, 0, 61, 1)), area(usual, standing(usual, 0, 0)));
        assertEquals(CellSet.of(new Block(0, 0, 121, 1)), area(fine, standing(fine, 0, 0)));
    }

    @Test
    void theRockAlongAPassageComesWithItsFloor() {
        Layout layout = Layout.of(
                Board.of(12, 5, (x, y) -> Tile.of(Material.STONE).withTerrain(y == 2 ? Terrain.OPEN : Terrain.SOLID)));
        Vision vision = new Vision(layout, HEAD);
        assertEquals(CellSet.of(new Block(0, 1, 12, 3)), vision.withRims(area(layout, standing(layout, 0, 2))));
    }

    @Test
    void soDoesTheRimOfAChasm() {
        Tile chasm = Tile.of(Material.STONE).withTerrain(Terrain.PIT).withGround(-40);
        Layout layout = Layout.of(Board.of(10, 1, (x, _) -> x < 6 ? Tile.of(Material.STONE) : chasm));
        Vision vision = new Vision(layout, HEAD);
        assertEquals(CellSet.of(new Block(0, 0, 7, 1)), vision.withRims(area(layout, standing(layout, 0, 0))));
    }
}
