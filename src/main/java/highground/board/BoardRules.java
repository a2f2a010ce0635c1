package highground.board;

import highground.geometry.Meters;

/**
 * The house settings of the board, which both games share.
 *
 * @param diagonal a diagonal step, in straight ones (B4)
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
public record BoardRules(
        double diagonal,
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
        int behind) {
    public static final BoardRules USUAL = new BoardRules(
            Math.sqrt(2),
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
            135);
}
