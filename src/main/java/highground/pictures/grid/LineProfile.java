package highground.pictures.grid;

import java.util.Arrays;

/** For each place along one side of a picture, the signs that a line of one pen runs across the picture from there. */
final class LineProfile {
    /** The picture is judged in so many bands, to tell a line that crosses all of it from one that is strong in a part. */
    static final int BANDS = 8;
    /** A line with this share of a band's votes is half believed in that band. */
    private static final float SEEN = 0.2f;
    /** No single line is surer than this, so that a few walls make no grid. */
    private static final float SUREST = 5;

    private static final float LEAST_NOISE = 0.012f;

    /** The share of a side, at each end, that may be a margin with no grid. */
    private static final double MARGIN = 0.15;

    private final LineStyle style;
    /** The share of votes beyond what the art around gets. */
    private final float[] excess;
    /** The same in units of the art's own noise. */
    private final float[] sureness;
    /** The share of the way across the picture on which the line shows at all, however faintly. */
    private final float[] spread;
    /** Each place's distance to the nearest where anything like a line is drawn, in rising order. */
    private final int[] blanks;

    /** A comb, and by how many standard deviations its teeth beat chance. */
    record Match(LineSpacing comb, double sureness) {}

    LineProfile(float[][] strips, LineStyle style) {
        this.style = style;
        int length = strips[0].length;
        excess = new float[length];
        spread = new float[length];
        for (int band = 0; band < BANDS; band++) {
            float[] votes =
                    votes(Arrays.copyOfRange(strips, band * strips.length / BANDS, (band + 1) * strips.length / BANDS));
            float[] usual = SlidingWindows.medians(votes, 16 + 2 * style.closest());
            for (int x = 0; x < length; x++) {
                float more = votes[x] - usual[x];
                excess[x] += more / BANDS;
                spread[x] += more / (Math.abs(more) + SEEN) / BANDS;
            }
        }
        sureness = againstNoise(excess);
        blanks = blanks(excess);
    }

    private static int[] blanks(float[] excess) {
        int[] blank = new int[excess.length];
        for (int x = 0, since = blank.length; x < blank.length; x++) {
            since = excess[x] > LEAST_NOISE ? 0 : since + 1;
            blank[x] = since;
        }
        for (int x = blank.length - 2; x >= 0; x--) {
            blank[x] = Math.min(blank[x], blank[x + 1] + 1);
        }
        Arrays.sort(blank);
        return blank;
    }

    private float[] votes(float[][] band) {
        float[] sum = new float[excess.length];
        for (float[] strip : band) {
            float[] votes = style.votes(strip);
            for (int x = 0; x < sum.length; x++) {
                sum[x] += votes[x] / band.length;
            }
        }
        return sum;
    }

    private static float[] againstNoise(float[] excess) {
        float[] sure = new float[excess.length];
        for (int x = 0; x < sure.length; x++) {
            sure[x] = Math.abs(excess[x]);
        }
        float[] noise = SlidingWindows.medians(sure, 100);
        for (int x = 0; x < sure.length; x++) {
            sure[x] = Math.min(SUREST, excess[x] / Math.max(LEAST_NOISE, 1.5f * noise[x]));
        }
        float[] usual = SlidingWindows.means(sure, 200);
        for (int x = 0; x < sure.length; x++) {
            sure[x] -= usual[x];
        }
        return sure;
    }

    int length() {
        return excess.length;
    }

    /** The best of all combs of this period. */
    Match match(double period) {
        float[] folded = new float[(int) Math.ceil(period)];
        for (double start = 0.5; start < length(); start += period) {
            int from = (int) start;
            int count = Math.min(folded.length, length() - from);
            for (int i = 0; i < count; i++) {
                folded[i] += sureness[from + i];
            }
        }
        int best = 0;
        for (int i = 1; i < folded.length; i++) {
            best = folded[i] > folded[best] ? i : best;
        }
        // Empty paper around the map speaks neither for a grid nor against it.
        int drawn = Math.abs(Arrays.binarySearch(blanks, (int) (period / 2)));
        return new Match(new LineSpacing(period, best), folded[best] / Math.sqrt(Math.max(1, drawn / period)));
    }

    /** How much of the comb is there, from 0 to 1. Its best teeth count as no better than the next, as they may be walls. */
    double spread(LineSpacing lines) {
        int[] places = lines.teeth(length());
        int from = 0;
        int to = places.length;
        while (places[from] < MARGIN * length() && spread[places[from]] < SEEN) {
            from++;
        }
        while (places[to - 1] > (1 - MARGIN) * length() && spread[places[to - 1]] < SEEN) {
            to--;
        }
        double[] teeth = Arrays.stream(places, from, to)
                .mapToDouble(x -> spread[x])
                .sorted()
                .toArray();
        double cap = teeth[(teeth.length - 1) * 3 / 4];
        return Math.max(
                0,
                Arrays.stream(teeth)
                        .map(tooth -> Math.min(tooth, cap))
                        .average()
                        .orElseThrow());
    }

    /** The comb that passes closest to the middles of its lines, by least squares, to a fraction of a place. */
    LineSpacing fitted(LineSpacing rough) {
        // Each round sees more of the lines that the one before only grazed.
        LineSpacing lines = rough;
        for (int round = 0; round < 5; round++) {
            lines = drawnToLines(lines);
        }
        return lines;
    }

    private LineSpacing drawnToLines(LineSpacing rough) {
        int reach = style.reach() + style.wobble() + 1;
        double weights = 0;
        double numbers = 0;
        double squares = 0;
        double places = 0;
        double products = 0;
        int[] teeth = rough.teeth(length());
        for (int n = 0; n < teeth.length; n++) {
            if (teeth[n] < reach || teeth[n] + reach >= length()) {
                continue;
            }
            for (int x = teeth[n] - reach; x <= teeth[n] + reach; x++) {
                double weight = Math.pow(Math.max(0, excess[x]), 2);
                weights += weight;
                numbers += weight * n;
                squares += weight * n * n;
                places += weight * x;
                products += weight * n * x;
            }
        }
        double period = (weights * products - numbers * places) / (weights * squares - numbers * numbers);
        return Math.abs(period / rough.period() - 1) <= 0.02
                ? new LineSpacing(period, (places - period * numbers) / weights)
                : rough;
    }
}
