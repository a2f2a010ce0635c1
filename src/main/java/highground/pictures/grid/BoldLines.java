package highground.pictures.grid;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** Tells a grid from floor tiles that fill the whole picture, where only its darker ink sets it apart. */
final class BoldLines {
    private static final double BOLDER = 1.5;

    private final LineStyle style;
    private final float[] gray;

    BoldLines(float[][] strips, LineStyle style) {
        this.style = style;
        gray = new float[strips[0].length];
        for (float[] strip : strips) {
            for (int x = 0; x < gray.length; x++) {
                gray[x] += style.ink() * strip[x] / strips.length;
            }
        }
    }

    /**
     * Every so manyth tooth of the comb, if those stand out. They must be both deeper and heavier: scaling a picture
     * makes lines of one ink differ by turns, in the one way or the other.
     */
    Optional<LineSpacing> among(LineSpacing lines, int every) {
        return IntStream.range(0, every)
                .filter(bold -> IntStream.range(0, every)
                        .filter(other -> other != bold)
                        .allMatch(other -> isBolder(lines.thinned(every, bold), lines.thinned(every, other))))
                .mapToObj(bold -> lines.thinned(every, bold))
                .findFirst();
    }

    private boolean isBolder(LineSpacing one, LineSpacing other) {
        double[] bold = crossSection(one);
        double[] faint = crossSection(other);
        return Arrays.stream(bold).max().orElseThrow()
                        > BOLDER * Arrays.stream(faint).max().orElseThrow()
                && Arrays.stream(bold).sum() > BOLDER * Arrays.stream(faint).sum();
    }

    /** How far the comb's middling line differs from the art beside it, at each place across its width. */
    private double[] crossSection(LineSpacing lines) {
        int reach = style.reach() + style.wobble() + 1;
        int[] teeth = Arrays.stream(lines.teeth(gray.length))
                .filter(x -> x >= reach && x + reach < gray.length)
                .toArray();
        return IntStream.rangeClosed(-reach, reach)
                .mapToDouble(aside -> median(teeth, x -> (gray[x - reach] + gray[x + reach]) / 2 - gray[x + aside]))
                .toArray();
    }

    private static double median(int[] teeth, IntToDoubleFunction depth) {
        return Math.max(
                0,
                Arrays.stream(teeth)
                        .mapToDouble(depth)
                        .sorted()
                        .skip(teeth.length / 2)
                        .findFirst()
                        .orElse(0));
    }
}
