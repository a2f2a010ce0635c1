package highground.paint.fog;

import highground.geometry.Block;
import highground.geometry.CellSet;
import highground.paint.ground.Noise;
import java.util.Arrays;
import java.util.List;

/** What the players see in place of unexplored ground. It thins to a shadow beside what is explored, and at the map's edge. */
final class Mist {
    private static final int SHADOW = 0xff090c13;
    private static final int MOST_SAMPLES = 64;

    /** In samples: how far from explored ground the mist is at its thickest. */
    private static final double THICK = 4.5;

    private Mist() {}

    static Shade.Layer of(Block map, boolean dark, CellSet explored) {
        int step = Math.ceilDiv(Math.max(map.columns(), map.rows()), MOST_SAMPLES);
        Block samples = new Block(0, 0, Math.ceilDiv(map.columns(), step), Math.ceilDiv(map.rows(), step));
        double[] away = distances(samples, step, explored.within(map));
        StringBuilder alpha = new StringBuilder();
        for (int i = 0; i < away.length; i++) {
            int x = i % samples.columns();
            int y = i / samples.columns();
            double inside = Math.min(Math.min(x, samples.columns() - 1 - x), Math.min(y, samples.rows() - 1 - y));
            double thickness = Noise.rise(0.4, THICK, away[i]) * Noise.rise(0, THICK, inside);
            alpha.append((char) ('0' + (thickness == 0 ? 0 : (int) (64 * thickness * cloud(x, y)))));
        }
        return new Shade.Layer(
                true,
                SHADOW,
                List.of(new Shade.Cloud(samples, step, alpha.toString(), dark ? 0xff171d2d : 0xff46546b)));
    }

    /** From 0 to 1. */
    private static double cloud(double x, double y) {
        double swirl = Noise.smooth(x * 0.23 + 31, y * 0.27 + 7);
        return 0.6
                + 0.26 * Noise.smooth(x * 0.13 + swirl * 0.4 + 1, y * 0.19 + swirl * 0.3 + 1)
                + 0.1 * Noise.smooth(x * 0.35 + swirl + 2, y * 0.45 + swirl + 2);
    }

    /** From each sample to the nearest with an explored cell, by a pass down the map and one back up. */
    private static double[] distances(Block samples, int step, CellSet explored) {
        int columns = samples.columns();
        double[] away = new double[columns * samples.rows()];
        Arrays.fill(away, THICK);
        explored.forEachRun((y, from, to) ->
                Arrays.fill(away, y / step * columns + from / step, y / step * columns + (to - 1) / step + 1, 0));
        for (int way : new int[] {1, -1}) {
            for (int i = way > 0 ? 0 : away.length - 1; i >= 0 && i < away.length; i += way) {
                for (int next = 0; next < 4; next++) {
                    int x = i % columns + (next == 3 ? -way : next - 1);
                    int y = i / columns - (next == 3 ? 0 : way);
                    if (samples.contains(x, y)) {
                        away[i] = Math.min(away[i], away[y * columns + x] + (next % 2 == 0 ? 1.4 : 1));
                    }
                }
            }
        }
        return away;
    }
}
