package highground.pictures.grid;

import java.util.stream.IntStream;

/** Counts a picture's edges by their slope. Hexagons and isometric diamonds have more that slant than run one of the square ways. */
final class EdgeSlopes {
    /** In levels of gray, over the three pixels that make one side of an edge. */
    private static final float FAINTEST = 12;

    private static final int ROWS_APART = 5;
    /** Half the width of a class of slopes, in degrees. */
    private static final int NEAR = 7;

    private final int[] byDegree = new int[180];
    private float[] above = {};
    private float[] middle = {};
    private int rows;

    /** Takes the brightness of each row in turn, and keeps it. */
    void add(float[] below) {
        if (++rows % ROWS_APART == 0) {
            for (int x = 1; x < below.length - 1; x += 2) {
                float across =
                        above[x + 1] - above[x - 1] + 2 * (middle[x + 1] - middle[x - 1]) + below[x + 1] - below[x - 1];
                float down = below[x - 1] - above[x - 1] + 2 * (below[x] - above[x]) + below[x + 1] - above[x + 1];
                if (Math.abs(across) + Math.abs(down) > 4 * FAINTEST) {
                    byDegree[Math.floorMod(Math.round(Math.toDegrees(Math.atan2(down, across))), 180)]++;
                }
            }
        }
        above = middle;
        middle = below;
    }

    boolean mostlySlant() {
        return IntStream.of(28, 62)
                .anyMatch(slant -> Math.min(near(slant), near(-slant)) > 1.5 * Math.min(near(0), near(90)));
    }

    private int near(int degrees) {
        return IntStream.rangeClosed(degrees - NEAR, degrees + NEAR)
                .map(each -> byDegree[Math.floorMod(each, 180)])
                .sum();
    }
}
