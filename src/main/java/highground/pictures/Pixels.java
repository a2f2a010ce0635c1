package highground.pictures;

import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.ComponentColorModel;
import java.awt.image.DataBufferByte;
import java.util.Arrays;

/**
 * A decoded picture. Nobody changes the array once it has been handed on.
 *
 * @param argb row after row, in sRGB with premultiplied alpha, which is what scaling and the screen both need
 */
public record Pixels(int width, int height, int[] argb) {
    public static final int PAPER = 0xe6d8b8;

    public static Pixels of(BufferedImage image, int top, int rows) {
        Pixels pixels = asStored(image, top, rows);
        if (image.getColorModel().hasAlpha()) {
            Arrays.setAll(pixels.argb, i -> premultiplied(pixels.argb[i]));
        }
        return pixels;
    }

    /** A dark drawing on a clear ground is put on paper, since screens are black behind it. Anything else stays. */
    public Pixels visibleOnBlack() {
        if (isOpaque() || brightness() > 1 / 3.0) {
            return this;
        }
        return new Pixels(
                width,
                height,
                Arrays.stream(argb)
                        .map(pixel -> {
                            int clear = 255 - (pixel >>> 24);
                            return (pixel | 0xff000000)
                                    + (((PAPER >> 16) * clear / 255) << 16)
                                    + ((((PAPER >> 8) & 255) * clear / 255) << 8)
                                    + (PAPER & 255) * clear / 255;
                        })
                        .toArray());
    }

    /** Whether it is nearly black lines on a mostly clear ground. A dark cave that is cut out of its rock is not. */
    public boolean isInkOnClear() {
        return brightness() < 0.2 && ink() < 0.7 * 255 * argb.length;
    }

    private long ink() {
        return Arrays.stream(argb).mapToLong(pixel -> pixel >>> 24).sum();
    }

    /** Of what is drawn, from 0 to 1. */
    private double brightness() {
        return Arrays.stream(argb)
                        .mapToLong(pixel -> Math.max((pixel >> 16) & 255, Math.max((pixel >> 8) & 255, pixel & 255)))
                        .sum()
                / (double) Math.max(1, ink());
    }

    static Pixels asStored(BufferedImage image, int top, int rows) {
        int width = image.getWidth();
        int[] argb = new int[width * rows];
        ColorModel model = image.getColorModel();
        ColorSpace space = model.getColorSpace();
        // Java takes gray samples for linear light, so getRGB would wash a gray picture out. It is also slow.
        if (model instanceof ComponentColorModel
                && !model.isAlphaPremultiplied()
                && (space.isCS_sRGB() || space.getType() == ColorSpace.TYPE_GRAY)) {
            copySamples(image, top, rows, argb);
        } else {
            image.getRGB(0, top, width, rows, argb, 0, width);
        }
        return new Pixels(width, rows, argb);
    }

    private static void copySamples(BufferedImage image, int top, int rows, int[] argb) {
        ColorModel model = image.getColorModel();
        int width = image.getWidth();
        int bands = model.getNumComponents();
        int next = model.getNumColorComponents() == 1 ? 0 : 1;
        int shift = Math.max(0, model.getComponentSize(0) - 8);
        boolean clear = model.hasAlpha();
        if (image.getType() == BufferedImage.TYPE_3BYTE_BGR
                && image.getRaster().getParent() == null
                && image.getRaster().getDataBuffer() instanceof DataBufferByte bytes) {
            // Every tile is of this kind.
            byte[] bgr = bytes.getData();
            for (int i = 0, at = 3 * top * width; i < argb.length; i++, at += 3) {
                argb[i] = 0xff000000 | ((bgr[at + 2] & 255) << 16) | ((bgr[at + 1] & 255) << 8) | (bgr[at] & 255);
            }
            return;
        }
        int[] samples = new int[width * bands];
        for (int y = 0; y < rows; y++) {
            image.getRaster().getPixels(0, top + y, width, 1, samples);
            for (int x = 0, at = 0; x < width; x++, at += bands) {
                int alpha = clear ? samples[at + bands - 1] >> shift : 255;
                argb[y * width + x] = (alpha << 24)
                        | ((samples[at] >> shift) << 16)
                        | ((samples[at + next] >> shift) << 8)
                        | (samples[at + 2 * next] >> shift);
            }
        }
    }

    private static int premultiplied(int color) {
        int alpha = color >>> 24;
        return alpha == 255 ? color : blend(0, color | 0xFF000000, alpha + (alpha >> 7));
    }

    /** The color that lies the given number of 256ths of the way from one to the other. */
    public static int blend(int from, int to, int share) {
        int even = (from & 0xFF00FF) * (256 - share) + (to & 0xFF00FF) * share + 0x800080;
        int odd = ((from >>> 8) & 0xFF00FF) * (256 - share) + ((to >>> 8) & 0xFF00FF) * share + 0x800080;
        return ((even >>> 8) & 0xFF00FF) | (odd & 0xFF00FF00);
    }

    public int at(int x, int y) {
        return argb[y * width + x];
    }

    boolean isOpaque() {
        return Arrays.stream(argb).allMatch(color -> color >>> 24 == 255);
    }

    Pixels columns(int left, int count) {
        int[] part = new int[count * height];
        for (int y = 0; y < height; y++) {
            System.arraycopy(argb, y * width + left, part, y * count, count);
        }
        return new Pixels(count, height, part);
    }

    public Pixels above(Pixels below) {
        int[] both = Arrays.copyOf(argb, argb.length + below.argb.length);
        System.arraycopy(below.argb, 0, both, argb.length, below.argb.length);
        return new Pixels(width, height + below.height, both);
    }

    /** Each pixel is the mean of exactly two by two, with an odd edge repeated, so that no scale drifts. */
    public Pixels halved() {
        int across = Math.ceilDiv(width, 2);
        int down = Math.ceilDiv(height, 2);
        int[] half = new int[across * down];
        for (int y = 0; y < down; y++) {
            int upper = 2 * y * width;
            int lower = Math.min(2 * y + 1, height - 1) * width;
            for (int x = 0; x < across; x++) {
                int right = Math.min(2 * x + 1, width - 1);
                half[y * across + x] =
                        mean(argb[upper + 2 * x], argb[upper + right], argb[lower + 2 * x], argb[lower + right]);
            }
        }
        return new Pixels(across, down, half);
    }

    private static int mean(int a, int b, int c, int d) {
        int mask = 0xFF00FF;
        int even = (a & mask) + (b & mask) + (c & mask) + (d & mask) + 0x20002;
        int odd = ((a >>> 8) & mask) + ((b >>> 8) & mask) + ((c >>> 8) & mask) + ((d >>> 8) & mask) + 0x20002;
        return ((even >>> 2) & mask) | (((odd >>> 2) & mask) << 8);
    }
}
