package highground.pictures.collage;

import highground.pictures.Pixels;
import highground.pictures.decoding.Decoder;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Paints one layer at any angle as its rows arrive. Each pixel of the canvas is painted once, by the rows that its middle
 * falls between, so neither strips nor tiles that lie side by side leave a seam.
 */
final class LayerPainter implements Decoder.Rows {
    /** In pixels. Keeps rounding from opening a gap between two layers that touch. */
    private static final double OVERLAP = 1e-6;

    private final DiskCanvas canvas;
    private final Layer layer;
    /** From the layer's pixels to the canvas's. */
    private final AffineTransform place;

    private final double width;
    private final double height;
    private final int rowsInAll;
    private int rowsSeen;
    private @Nullable Pixels lastRow;

    /** The width and height are exact, and may end partway into the last of the pixels that arrive. */
    LayerPainter(
            DiskCanvas canvas, Layer layer, AffineTransform ofUnitSquare, double width, double height, int rowsInAll) {
        this.canvas = canvas;
        this.layer = layer;
        this.width = width;
        this.height = height;
        this.rowsInAll = rowsInAll;
        place = new AffineTransform(ofUnitSquare);
        place.scale(1 / width, 1 / height);
    }

    @Override
    public void add(Pixels rows) {
        Pixels strip = lastRow == null ? rows : lastRow.above(rows);
        double from = lastRow == null ? -OVERLAP : rowsSeen - 0.5;
        rowsSeen += rows.height();
        paint(strip, rowsSeen - strip.height(), from, rowsSeen == rowsInAll ? height + OVERLAP : rowsSeen - 0.5);
        int[] all = rows.argb();
        lastRow = new Pixels(rows.width(), 1, Arrays.copyOfRange(all, all.length - rows.width(), all.length));
    }

    /** Here u runs across the layer and v down it, as x and y do on the canvas. */
    private void paint(Pixels strip, int top, double from, double to) {
        Rectangle2D box = place.createTransformedShape(new Rectangle2D.Double(0, from, width, to - from))
                .getBounds2D();
        double size = place.getDeterminant();
        double uPerX = place.getScaleY() / size;
        double vPerX = -place.getShearY() / size;
        double dx = 0.5 - place.getTranslateX();
        boolean plain = layer.opacity() == 1 && layer.tint() == Layer.UNTINTED;
        for (int y = (int) Math.max(0, box.getMinY() - 1); y < Math.min(canvas.height(), box.getMaxY() + 1); y++) {
            double dy = y + 0.5 - place.getTranslateY();
            double u0 = uPerX * dx - place.getShearX() / size * dy;
            double v0 = vPerX * dx + place.getScaleX() / size * dy;
            double left = Math.max(box.getMinX(), vPerX == 0 ? 0 : ((vPerX > 0 ? from : to) - v0) / vPerX);
            double right =
                    Math.min(box.getMaxX(), vPerX == 0 ? canvas.width() : ((vPerX > 0 ? to : from) - v0) / vPerX);
            int end = (int) Math.min(canvas.width(), right + 2);
            for (int x = (int) Math.max(0, left - 1); x < end; x++) {
                double u = u0 + uPerX * x;
                double v = v0 + vPerX * x;
                if (u >= -OVERLAP && u <= width + OVERLAP && v >= from && v < to) {
                    int color = between(strip, u - 0.5, v - 0.5 - top);
                    canvas.cover(x, y, plain ? color : shaded(color));
                }
            }
        }
    }

    private static int between(Pixels strip, double u, double v) {
        int across = u < 0 ? 0 : (int) (u * 256 + 0.5);
        int down = v < 0 ? 0 : (int) (v * 256 + 0.5);
        int left = Math.min(across >> 8, strip.width() - 1);
        int upper = Math.min(down >> 8, strip.height() - 1);
        if (((across | down) & 255) == 0) {
            return strip.at(left, upper);
        }
        int right = Math.min(left + 1, strip.width() - 1);
        int lower = Math.min(upper + 1, strip.height() - 1);
        return Pixels.blend(
                Pixels.blend(strip.at(left, upper), strip.at(right, upper), across & 255),
                Pixels.blend(strip.at(left, lower), strip.at(right, lower), across & 255),
                down & 255);
    }

    private int shaded(int color) {
        int tinted = color & 0xFF000000;
        for (int shift = 0; shift < 24; shift += 8) {
            tinted |= (((color >> shift) & 255) * ((layer.tint() >> shift) & 255) / 255) << shift;
        }
        return Pixels.blend(0, tinted, (int) (layer.opacity() * 256 + 0.5));
    }
}
