package highground.paint.fog;

import highground.geometry.Block;
import highground.geometry.CellSet;
import highground.geometry.Point;
import highground.geometry.Polygon;
import highground.paint.Argb;
import highground.paint.CellPen;
import highground.paint.PixelRect;
import java.awt.Color;
import java.awt.RadialGradientPaint;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Lays a {@link Shade} over a patch's pixels. Its layers are drawn at half the size, which is four times as quick and softens their edges. */
public final class ShadePainter {
    private final PixelRect patch;
    private final PixelRect half;
    private final List<Shade.Layer> layers;

    /** Each layer's pixels; only one where it has a single color. */
    private final int[][] sheets;

    /** Takes the part of the shade that lies on the patch. */
    public ShadePainter(Shade shade, PixelRect patch) {
        this.patch = patch;
        // With a pixel to spare on each side, to blend from.
        half = new PixelRect(
                patch.cellPixels() / 2,
                Math.floorDiv(patch.x(), 2) - 1,
                Math.floorDiv(patch.y(), 2) - 1,
                patch.width() / 2 + 3,
                patch.height() / 2 + 3);
        layers = shade.layers();
        sheets = layers.stream().map(this::sheet).toArray(int[][]::new);
    }

    private int[] sheet(Shade.Layer layer) {
        int[] pixels = new int[layer.paints().isEmpty() ? 1 : half.width() * half.height()];
        Arrays.fill(pixels, layer.color());
        if (!layer.paints().isEmpty()) {
            CellPen.paintOn(pixels, half, pen -> layer.paints().forEach(paint -> draw(pen, paint)));
        }
        return pixels;
    }

    /** Tells shades apart by how they look, since one eye's move often leaves the party's sight here as it was. */
    public int fingerprint() {
        return Arrays.deepHashCode(sheets);
    }

    /** A shaded copy. */
    public int[] over(int[] ground) {
        int[] pixels = new int[ground.length];
        int width = patch.width();
        // The rows are worked on in pairs of pixels, from an even column.
        int odd = patch.x() & 1;
        int[] row = new int[(odd + width + 1) & ~1];
        int[] colors = new int[row.length];
        for (int y = 0; y < patch.height(); y++) {
            System.arraycopy(ground, y * width, row, odd, width);
            for (int i = 0; i < sheets.length; i++) {
                enlarge(sheets[i], patch.y() + y, colors);
                blend(row, colors, layers.get(i).adds());
            }
            System.arraycopy(row, odd, pixels, y * width, width);
        }
        return pixels;
    }

    /** Each pixel of the row takes the mean of the two half-size ones that lie nearest to it, along a diagonal. */
    private void enlarge(int[] sheet, int y, int[] row) {
        if (sheet.length == 1) {
            Arrays.fill(row, sheet[0]);
            return;
        }
        int upper = half.index(patch.x() >> 1, y >> 1);
        int lower = half.index(patch.x() >> 1, (y + 1) >> 1);
        for (int i = 0; i < row.length - 1; i += 2, upper++, lower++) {
            row[i] = mean(sheet[upper], sheet[lower]);
            row[i + 1] = mean(sheet[upper], sheet[lower + 1]);
        }
    }

    private static int mean(int one, int other) {
        return (one & other) + (((one ^ other) & 0xfefefefe) >>> 1);
    }

    /** Plain loops over whole arrays, which the compiler turns into vector instructions. */
    private static void blend(int[] pixels, int[] colors, boolean adds) {
        if (adds) {
            for (int i = 0; i < colors.length; i++) {
                pixels[i] = Argb.plus(pixels[i], colors[i]);
            }
        } else {
            for (int i = 0; i < colors.length; i++) {
                pixels[i] = Argb.times(pixels[i], colors[i]);
            }
        }
    }

    private static void draw(CellPen pen, Shade.Paint paint) {
        switch (paint) {
            case Shade.Area(List<Polygon> shapes, int color) -> pen.fill(CellPen.path(shapes), color);
            case Shade.Cells(CellSet cells, int color, boolean soft) ->
                pen.stretch(cells.block().grown(1), 1, soft, (x, y) -> cells.contains(x, y) ? color : 0);
            case Shade.Cloud(Block samples, int step, String alpha, int color) ->
                pen.stretch(samples, step, true, (x, y) -> {
                    int level = alpha.charAt((y - samples.y()) * samples.columns() + x - samples.x()) - '0';
                    return ((color >>> 24) * level / 64) << 24 | (color & 0xffffff);
                });
            case Shade.Glow(List<Polygon> shapes, Point center, double radius, List<Shade.Stop> stops) -> {
                float[] shares = new float[stops.size()];
                IntStream.range(0, shares.length)
                        .forEach(i -> shares[i] = (float) stops.get(i).share());
                Color[] colors = stops.stream()
                        .map(stop -> new Color(stop.color(), true))
                        .toArray(Color[]::new);
                pen.fill(
                        CellPen.path(shapes),
                        new RadialGradientPaint(
                                (float) center.x(), (float) center.y(), (float) radius, shares, colors));
            }
        }
    }
}
