package highground.board;

import highground.geometry.Meters;
import io.soabase.recordbuilder.core.RecordBuilder;

/**
 * The house settings of the board, which all games share.
 *
 * @param diagonal a diagonal step, in straight ones (B4)
 * @param alternating whether a turn's total is rounded down to whole cells (U3)
 * @param rough a step into rough ground, in ordinary ones (B2)
 * @param step the highest ordinary step (B5)
 * @param climb the highest climb or drop (B5)
 * @param climbCost the meters added for each meter climbed (B5)
 * @param passAllies whether a route may pass through standing allies and neutrals (B7)
 * @param meleeHeight how far melee reaches up or down (B9)
 * @param eyes the height of eyes and head (B10)
 * @param eyesDown the same when down
 * @param coverCells how near to the target a low barrier gives cover (B11)
 * @param highGround how much higher high ground is (B12)
 * @param behind the degrees from a figure's facing at which behind begins (B12)
 */
@RecordBuilder
public record BoardRules(
        double diagonal,
        boolean alternating,
        int rough,
        Meters step,
        Meters climb,
        int climbCost,
        boolean passAllies,
        Meters meleeHeight,
        Meters eyes,
        Meters eyesDown,
        double coverCells,
        Meters highGround,
        int behind,
        Stride stride)
        implements BoardRulesBuilder.With {
    public static final BoardRules USUAL = new BoardRules(
            Math.sqrt(2),
            false,
            2,
            Meters.of(1),
            Meters.of(3),
            2,
            true,
            Meters.of(2),
            Meters.of(1.5),
            Meters.of(0.5),
            1.5,
            Meters.of(1),
            135,
            Stride.USUAL);

    /**
     * What changes the price of one figure's steps (F4, F22).
     *
     * @param crawls every step costs a cell more
     * @param climbs a rise costs no more than its height
     * @param swims water is not rough
     * @param climbsDown a drop as deep as this is climbed, for what climbing up costs
     */
    public record Stride(boolean crawls, boolean climbs, boolean swims, Meters climbsDown) {
        public static final Stride USUAL = new Stride(false, false, false, Meters.ENDLESS);
    }

    public BoardRules with(Stride next) {
        return withClimbCost(next.climbs ? Math.min(1, climbCost) : climbCost).withStride(next);
    }

    /** In cells: what it costs to go so many cells on the level. */
    public double price(double cells, boolean intoRough) {
        double each = alternating ? Math.max(1, Math.floor(cells)) : cells;
        return cells + (intoRough ? (rough - 1) * each : 0) + (stride.crawls ? each : 0);
    }

    /** Takes a change of height in ticks. */
    public boolean isClimb(int rise) {
        return rise > step.ticks() || -rise >= stride.climbsDown.ticks();
    }

    public boolean isRough(Tile tile) {
        return tile.terrain() == Terrain.ROUGH && !(stride.swims && tile.material() == Material.WATER);
    }
}
