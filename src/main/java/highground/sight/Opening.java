package highground.sight;

import java.util.ArrayList;
import java.util.List;

/**
 * A fan of directions that no barrier has closed yet. Within an eighth of the circle, a direction is the cells sideways
 * per cell ahead.
 *
 * @param lowDepth how far ahead the barrier is that makes the low edge
 */
record Opening(double low, double lowDepth, double high, double highDepth) {
    /** Directions nearer than this are the same. */
    static final double SAME = 1e-11;

    /** A little more than the eighth, so that barriers which touch its two edges from outside count. */
    static final Opening EIGHTH = new Opening(-0.001, -1, 1.001, -2);

    /** The same for an eye that is off its cell's center, and so sees the eighth's edges askew. */
    static final Opening WIDE_EIGHTH = new Opening(-0.05, -1, 1.1, -2);

    /** Whether barriers touch it from both sides. It is open only if they do not meet. */
    boolean isSlit() {
        return high - low < 1e-6;
    }

    /** What is left of the openings beside a shadow. A line may graze a shadow's edge, so that stays open. */
    static List<Opening> beside(List<Opening> openings, double low, double lowDepth, double high, double highDepth) {
        int first = 0;
        while (first < openings.size() && openings.get(first).high < low - SAME) {
            first++;
        }
        if (first == openings.size() || openings.get(first).low > high + SAME || high - low < SAME) {
            return openings;
        }
        List<Opening> left = new ArrayList<>(openings.size() + 1);
        for (Opening opening : openings) {
            if (opening.high < low - SAME || opening.low > high + SAME) {
                left.add(opening);
                continue;
            }
            if (low >= opening.low - SAME) {
                new Opening(opening.low, opening.lowDepth, low, lowDepth).addUnlessShut(left);
            }
            if (high <= opening.high + SAME) {
                new Opening(high, highDepth, opening.high, opening.highDepth).addUnlessShut(left);
            }
        }
        return left;
    }

    private void addUnlessShut(List<Opening> openings) {
        if (high - low > SAME || Math.abs(highDepth - lowDepth) > 1e-9) {
            openings.add(this);
        }
    }
}
