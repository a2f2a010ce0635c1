package highground.sight;

import java.util.ArrayList;
import java.util.List;

/**
 * A fan of directions that no barrier has closed yet. Within an eighth of the circle, a direction is the cells sideways
 * per cell ahead.
 *
 * @param lowDepth how far ahead the barrier is that makes the low edge
 */
record OpenAngle(double low, double lowDepth, double high, double highDepth) {
    /** Directions nearer than this are the same. */
    static final double SAME = 1e-11;

    /** A little more than the eighth, so that barriers which touch its two edges from outside count. */
    static final OpenAngle EIGHTH = new OpenAngle(-0.001, -1, 1.001, -2);

    /** The same for an eye that is off its cell's center, and so sees the eighth's edges askew. */
    static final OpenAngle WIDE_EIGHTH = new OpenAngle(-0.05, -1, 1.1, -2);

    /** Whether barriers touch it from both sides. It is open only if they do not meet. */
    boolean isSlit() {
        return high - low < 1e-6;
    }

    /** What is left of the openings beside a shadow. A line may graze a shadow's edge, so that stays open. */
    static List<OpenAngle> beside(List<OpenAngle> angles, double low, double lowDepth, double high, double highDepth) {
        int first = 0;
        while (first < angles.size() && angles.get(first).high < low - SAME) {
            first++;
        }
        if (first == angles.size() || angles.get(first).low > high + SAME || high - low < SAME) {
            return angles;
        }
        List<OpenAngle> left = new ArrayList<>(angles.size() + 1);
        for (OpenAngle angle : angles) {
            if (angle.high < low - SAME || angle.low > high + SAME) {
                left.add(angle);
                continue;
            }
            if (low >= angle.low - SAME) {
                new OpenAngle(angle.low, angle.lowDepth, low, lowDepth).addUnlessShut(left);
            }
            if (high <= angle.high + SAME) {
                new OpenAngle(high, highDepth, angle.high, angle.highDepth).addUnlessShut(left);
            }
        }
        return left;
    }

    private void addUnlessShut(List<OpenAngle> angles) {
        if (high - low > SAME || Math.abs(highDepth - lowDepth) > 1e-9) {
            angles.add(this);
        }
    }
}
