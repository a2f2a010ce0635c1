package highground.paint;

import highground.geometry.Block;
import highground.geometry.CellSet;
import highground.geometry.Point;
import highground.geometry.Polygon;
import java.awt.Color;
import java.awt.RadialGradientPaint;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Lays a {@link Shade} over pixels. Its layers are drawn at half the size, which is four times as quick and softens their edges. */
public final class ShadePainter {
    private ShadePainter() {}

    /** A shaded copy of the patch's pixels. */
    public static int[] shaded(int[] ground, Shade shade, Patch patch) {
        int[] pixels = ground.clone();
        // With a pixel to spare on each side, to blend from.
        Patch half = new Patch(patch.cellPixels() / 2, Math.floorDiv(patch.x(), 2) - 1, Math.floorDiv(patch.y(), 2) - 1, patch.width() / 2 + 3, patch.height() / 2 + 3);
        int[] row = new int[patch.width()];
        for (Shade.Layer layer : shade.layers()) {
            if (layer.paints().isEmpty() && layer.color() == Shade.WHITE) {
                continue;
            }
            Arrays.fill(row, layer.color());
            int[] sheet = layer.paints().isEmpty() ? null : sheet(layer, half);
            for (int y = 0; y < patch.height(); y++) {
                if (sheet != null) {
                    doubled(sheet, half, patch.x(), patch.y() + y, row);
                }
                blend(pixels, y * row.length, row, layer.adds());
            }
        }
        return pixels;
    }

    private static void blend(int[] pixels, int start, int[] row, boolean adds) {
        for (int x = 0; x < row.length; x++) {
            pixels[start + x] = adds ? Pixels.plus(pixels[start + x], row[x]) : Pixels.times(pixels[start + x], row[x]);
        }
    }

    /** Each pixel is the mean of the two half-size ones that lie nearest to it, along a diagonal. */
    private static void doubled(int[] sheet, Patch half, int left, int y, int[] row) {
        int upper = half.index(0, y >> 1);
        int lower = half.index(0, (y + 1) >> 1);
        for (int x = 0; x < row.length; x++) {
            int one = sheet[upper + ((left + x) >> 1)];
            int other = sheet[lower + ((left + x + 1) >> 1)];
            row[x] = (one & other) + (((one ^ other) & 0xfefefefe) >>> 1);
        }
    }

    private static int[] sheet(Shade.Layer layer, Patch patch) {
        int[] pixels = new int[patch.width() * patch.height()];
        Arrays.fill(pixels, layer.color());
        Pen.paintOn(pixels, patch, pen -> layer.paints().forEach(paint -> draw(pen, paint)));
        return pixels;
    }

    private static void draw(Pen pen, Shade.Paint paint) {
        switch (paint) {
            case Shade.Area(List<Polygon> shapes, int color) -> pen.fill(Pen.path(shapes), color);
            case Shade.Cells(CellSet cells, int color, boolean soft) -> pen.stretch(cells.block().grown(1), 1, soft, (x, y) -> cells.contains(x, y) ? color : 0);
            case Shade.Cloud(Block samples, int step, String alpha, int color) ->
                pen.stretch(samples, step, true, (x, y) -> {
                    int level = alpha.charAt((y - samples.y()) * samples.columns() + x - samples.x()) - '0';
                    return ((color >>> 24) * level / 64) << 24 | (color & 0xffffff);
                });
            case Shade.Glow(List<Polygon> shapes, Point center, double radius, List<Shade.Stop> stops) -> {
                float[] shares = new float[stops.size()];
                IntStream.range(0, shares.length).forEach(i -> shares[i] = (float) stops.get(i).share());
                Color[] colors = stops.stream().map(stop -> new Color(stop.color(), true)).toArray(Color[]::new);
                pen.fill(Pen.path(shapes), new RadialGradientPaint((float) center.x(), (float) center.y(), (float) radius, shares, colors));
            }
        }
    }
}
