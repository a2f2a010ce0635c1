package highground.paint;

/** Sums on colors packed as premultiplied ARGB. */
public final class Argb {
    public static final int BLACK = 0xff000000;

    private Argb() {}

    /** With an opaque second color, this lays it over the first. */
    public static int mix(int from, int to, double share) {
        int b = (int) (share * 256);
        int a = 256 - b;
        int redBlue = (((from & 0xff00ff) * a + (to & 0xff00ff) * b) >>> 8) & 0xff00ff;
        int alphaGreen = (((from >>> 8) & 0xff00ff) * a + ((to >>> 8) & 0xff00ff) * b) & 0xff00ff00;
        return alphaGreen | redBlue;
    }

    public static int over(int top, int bottom) {
        int alpha = top >>> 24;
        int left = 256 - alpha - (alpha >> 7);
        int redBlue = (((bottom & 0xff00ff) * left) >>> 8) & 0xff00ff;
        int green = (((bottom & 0xff00) * left) >>> 8) & 0xff00;
        int depth = alpha + ((bottom >>> 24) * (255 - alpha) + 127) / 255;
        return (depth << 24) | ((top & 0xffffff) + (redBlue | green));
    }

    /** Makes so many of the pixels opaque, by laying them over a color. */
    public static void slideUnder(int[] pixels, int start, int count, int color) {
        for (int i = start; i < start + count; i++) {
            if (pixels[i] == 0) {
                pixels[i] = color;
            } else if (pixels[i] >>> 24 != 255) {
                pixels[i] = over(pixels[i], color);
            }
        }
    }

    /** Of two opaque colors, channel by channel. */
    public static int times(int one, int other) {
        return BLACK
                | (((one >> 16 & 255) * ((other >> 16 & 255) + 1)) >> 8) << 16
                | (((one >> 8 & 255) * ((other >> 8 & 255) + 1)) >> 8) << 8
                | ((one & 255) * ((other & 255) + 1)) >> 8;
    }

    /** Of two opaque colors, channel by channel. */
    public static int plus(int one, int other) {
        int low = (one & 0x7f7f7f) + (other & 0x7f7f7f);
        int carries = ((one & other) | ((one ^ other) & low)) & 0x808080;
        return BLACK | (low ^ ((one ^ other) & 0x808080)) | (carries >> 7) * 255;
    }

    /** An opaque color, brighter or darker. */
    public static int lit(int color, double light) {
        int factor = (int) (light * 256);
        int red = Math.min(255, (((color >> 16) & 255) * factor) >> 8);
        int green = Math.min(255, (((color >> 8) & 255) * factor) >> 8);
        int blue = Math.min(255, ((color & 255) * factor) >> 8);
        return BLACK | (red << 16) | (green << 8) | blue;
    }
}
