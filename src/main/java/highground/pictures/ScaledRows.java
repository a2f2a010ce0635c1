package highground.pictures;

import highground.pictures.decoding.PictureHeader;
import java.awt.Rectangle;
import java.io.IOException;
import java.util.stream.IntStream;

/**
 * A picture at one scale, as a source of rows.
 *
 * @param shrink how many of the picture's pixels lie along one of this scale's. Placing goes by this and never by the
 *     rounded-up size, which would let the art drift from the grid.
 */
public record ScaledRows(int width, int height, int shrink, RowSource rows) {
    public interface RowSource {
        /** Fills the array with the row's pixels from the given column on. */
        void copy(int left, int y, int[] into) throws IOException;
    }

    static ScaledRows of(Pixels pixels, int shrink) {
        return new ScaledRows(
                pixels.width(),
                pixels.height(),
                shrink,
                (left, y, into) -> System.arraycopy(pixels.argb(), y * pixels.width() + left, into, 0, into.length));
    }

    /** Interpolates between the four nearest pixels, across the edges of tiles too, so that no seam shows. */
    Pixels drawn(PictureHeader picture, PictureViewport viewport) throws IOException {
        double[] columns =
                places(viewport.width(), viewport.left(), picture.width() / viewport.across() / shrink, width);
        double[] lines = places(viewport.height(), viewport.top(), picture.height() / viewport.down() / shrink, height);
        int left = (int) columns[0];
        int[] source = new int[Math.min(width, (int) columns[columns.length - 1] + 2) - left];
        int top = (int) lines[0];
        Rectangle window = new Rectangle(left, top, source.length, (int) lines[lines.length - 1] + 2 - top);
        RowSource kept = viewport.stencil()
                .map(shape ->
                        shape.over(rows, (double) picture.width() / shrink, (double) picture.height() / shrink, window))
                .orElse(rows);
        int[] upper = new int[columns.length];
        int[] lower = new int[columns.length];
        int[] out = new int[columns.length * lines.length];
        int loaded = -2;
        for (int y = 0; y < lines.length; y++) {
            int line = (int) lines[y];
            if (line != loaded) {
                if (line == loaded + 1) {
                    System.arraycopy(lower, 0, upper, 0, lower.length);
                } else {
                    kept.copy(left, line, source);
                    stretch(left, source, columns, upper);
                }
                kept.copy(left, Math.min(line + 1, height - 1), source);
                stretch(left, source, columns, lower);
                loaded = line;
            }
            int share = share(lines[y]);
            for (int x = 0; x < columns.length; x++) {
                out[y * columns.length + x] = Pixels.blend(upper[x], lower[x], share);
            }
        }
        return new Pixels(columns.length, lines.length, out);
    }

    private static void stretch(int left, int[] source, double[] columns, int[] into) {
        for (int x = 0; x < columns.length; x++) {
            int at = (int) columns[x] - left;
            into[x] = Pixels.blend(source[at], source[Math.min(at + 1, source.length - 1)], share(columns[x]));
        }
    }

    /** Where the middle of each drawn pixel falls among this scale's. */
    private static double[] places(int count, double start, double step, int length) {
        return IntStream.range(0, count)
                .mapToDouble(i -> Math.clamp((i + 0.5 - start) * step - 0.5, 0, length - 1))
                .toArray();
    }

    private static int share(double place) {
        return (int) ((place - (int) place) * 256 + 0.5);
    }
}
