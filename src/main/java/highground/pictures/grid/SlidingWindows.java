package highground.pictures.grid;

import java.util.Arrays;

/** Sliding windows over a row of numbers. Each reaches so far to either side, and is cut short at the ends. */
final class SlidingWindows {
    private SlidingWindows() {}

    static float[] means(float[] values, int reach) {
        double[] sums = new double[values.length + 1];
        for (int i = 0; i < values.length; i++) {
            sums[i + 1] = sums[i] + values[i];
        }
        float[] means = new float[values.length];
        for (int i = 0; i < values.length; i++) {
            int from = Math.max(0, i - reach);
            int to = Math.min(values.length, i + reach + 1);
            means[i] = (float) (sums[to] - sums[from]) / (to - from);
        }
        return means;
    }

    static float[] peaks(float[] values, int reach) {
        float[] peaks = values.clone();
        for (int step = 1; step <= reach; step++) {
            for (int i = step; i < values.length; i++) {
                peaks[i] = Math.max(peaks[i], values[i - step]);
            }
            for (int i = step; i < values.length; i++) {
                peaks[i - step] = Math.max(peaks[i - step], values[i]);
            }
        }
        return peaks;
    }

    /** Neighbors share a window, as a median changes slowly and sorting is dear. */
    static float[] medians(float[] values, int reach) {
        float[] medians = new float[values.length];
        int shared = Math.ceilDiv(reach, 2);
        for (int start = 0; start < values.length; start += shared) {
            int middle = start + shared / 2;
            float[] window = Arrays.copyOfRange(
                    values, Math.max(0, middle - reach), Math.min(values.length, middle + reach + 1));
            Arrays.sort(window);
            Arrays.fill(medians, start, Math.min(values.length, start + shared), window[window.length / 2]);
        }
        return medians;
    }
}
