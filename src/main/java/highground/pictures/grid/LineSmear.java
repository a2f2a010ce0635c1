package highground.pictures.grid;

import highground.pictures.Pixels;

/**
 * A picture's brightness, smeared along upright lines and along level ones. Smearing keeps a line as dark as it was,
 * joins the dots of a dotted one and washes out the art. It also leaves a few megabytes of a picture of any size.
 */
final class LineSmear {
    private static final int MOST_PLACES = 4_096;
    private static final int MOST_STRIPS = 192;
    private static final int SHORTEST_STREAK = 8;

    private final int width;
    private final int height;
    private final int shrink;
    private final int length;
    private final float[][] upright;
    private final float[][] level;
    private final EdgeSlopes slopes = new EdgeSlopes();
    private int y;

    LineSmear(int width, int height) {
        this.width = width;
        this.height = height;
        int longest = Math.max(width, height);
        shrink = Math.ceilDiv(longest, MOST_PLACES);
        length = Math.max(SHORTEST_STREAK, Math.ceilDiv(longest, MOST_STRIPS));
        upright = new float[height / length][width / shrink];
        level = new float[width / length][height / shrink];
    }

    /** Takes the picture's next rows. What is left over at the right and the bottom is ignored. */
    void add(Pixels rows) {
        float share = 1f / (shrink * length);
        for (int i = 0; i < rows.height() && y < height; i++, y++) {
            float[] row = new float[width];
            for (int x = 0; x < width; x++) {
                row[x] = brightness(rows.at(x, i));
            }
            slopes.add(row);
            if (y / length < upright.length) {
                float[] strip = upright[y / length];
                for (int place = 0; place < strip.length; place++) {
                    strip[place] += share * sum(row, place * shrink, shrink);
                }
            }
            if (y / shrink < height / shrink) {
                for (int strip = 0; strip < level.length; strip++) {
                    level[strip][y / shrink] += share * sum(row, strip * length, length);
                }
            }
        }
    }

    /** As seen on gray, where both black and white lines on a clear ground show. */
    private static float brightness(int color) {
        return 0.3f * (color >> 16 & 255)
                + 0.59f * (color >> 8 & 255)
                + 0.11f * (color & 255)
                + 0.5f * (255 - (color >>> 24));
    }

    private static float sum(float[] row, int from, int count) {
        float sum = 0;
        for (int x = from; x < from + count; x++) {
            sum += row[x];
        }
        return sum;
    }

    EdgeSlopes slopes() {
        return slopes;
    }

    /** How many of the picture's pixels make one place along a strip. */
    int shrink() {
        return shrink;
    }

    /** Strips from the top down, each running from left to right, so that upright lines cross them. */
    float[][] upright() {
        return upright;
    }

    /** Strips from left to right, each running down. */
    float[][] level() {
        return level;
    }
}
