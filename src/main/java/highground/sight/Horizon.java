package highground.sight;

import java.util.Arrays;

/**
 * Bounds, for narrow fans of directions, on how steeply a line must rise to clear the ground and low walls so far. They
 * settle nearly every cell without following its line.
 */
final class Horizon {
    private static final int FANS = 128;
    private static final double MARGIN = 1e-7;

    private final double[] surelyCut = new double[FANS];
    private final double[] clearsGround = new double[FANS];
    private final double[] clearsLowWalls = new double[FANS];

    void clear() {
        Arrays.fill(surelyCut, Double.NEGATIVE_INFINITY);
        Arrays.fill(clearsGround, Double.NEGATIVE_INFINITY);
        Arrays.fill(clearsLowWalls, Double.NEGATIVE_INFINITY);
    }

    /** Something between two directions that cuts every line below one slope, and none above another. */
    void raise(boolean lowWall, double low, double high, double cutsBelow, double clearedFrom) {
        double[] clears = lowWall ? clearsLowWalls : clearsGround;
        for (int fan = fan(low - MARGIN), last = fan(high + MARGIN); fan <= last; fan++) {
            if (clearedFrom > clears[fan]) {
                clears[fan] = clearedFrom;
            }
            if (cutsBelow > surelyCut[fan] && fan > (low + MARGIN) * FANS && fan + 1 < (high - MARGIN) * FANS) {
                surelyCut[fan] = cutsBelow;
            }
        }
    }

    boolean surelyCuts(double direction, double slope) {
        return slope < surelyCut[fan(direction)] - MARGIN;
    }

    boolean groundMayCut(double direction, double slope) {
        return slope < clearsGround[fan(direction)];
    }

    boolean lowWallMayCut(double direction, double slope) {
        return slope < clearsLowWalls[fan(direction)];
    }

    private static int fan(double direction) {
        return Math.max(0, Math.min(FANS - 1, (int) (direction * FANS)));
    }
}
