package highground.pictures.outline;

import highground.board.Backdrop;
import highground.geometry.Block;
import highground.geometry.Point;
import highground.pictures.Picture;
import highground.pictures.PictureViewport;
import highground.pictures.Pixels;
import java.io.IOException;
import java.util.Arrays;

/** A small copy of a map's picture that lies on its cells, blurred so that a floor's grain and its grid fade. */
public final class MapColors {
    private static final int FINEST = 14;
    private static final int MOST_PIXELS = 700_000;

    /** How much each kind of difference counts. Lamps brighten a floor, whereas walls are mostly darker or of another hue. */
    private static final float BRIGHTER = 0.5f;

    private static final float DARKER = 1;
    private static final float HUE = 2.5f;

    final int perCell;
    final int width;
    final int height;
    /** Brightness, red against green, and both against blue. */
    private final float[][] channels;

    private MapColors(Pixels pixels, int perCell) {
        this.perCell = perCell;
        width = pixels.width();
        height = pixels.height();
        channels = new float[3][width * height];
        for (int at = 0; at < width * height; at++) {
            int red = (pixels.argb()[at] >> 16) & 255;
            int green = (pixels.argb()[at] >> 8) & 255;
            int blue = pixels.argb()[at] & 255;
            channels[0][at] = (red + green + blue) / 3f;
            channels[1][at] = red - green;
            channels[2][at] = (red + green) / 2f - blue;
        }
        for (int channel = 0; channel < channels.length; channel++) {
            channels[channel] = blurred(blurred(channels[channel], 1), width);
        }
    }

    /** May decode the picture, so it belongs off the UI thread. */
    public static MapColors of(Picture picture, Backdrop place, Block map) throws IOException {
        int perCell = Math.clamp((int) Math.sqrt((double) MOST_PIXELS / (map.columns() * map.rows())), 2, FINEST);
        // A margin all round closes every outline.
        return new MapColors(
                picture.draw(new PictureViewport(
                        map.columns() * perCell + 2,
                        map.rows() * perCell + 2,
                        place.corner().x() * perCell + 1,
                        place.corner().y() * perCell + 1,
                        place.columns() * perCell,
                        place.rows() * perCell)),
                perCell);
    }

    private static float[] blurred(float[] values, int step) {
        float[] next = values.clone();
        for (int at = step; at < values.length - step; at++) {
            next[at] = (values[at - step] + 2 * values[at] + values[at + step]) / 4;
        }
        return next;
    }

    /** The pixel under a point of the map, or the nearest that is not on the margin. */
    int at(Point point) {
        return Math.clamp((int) (point.y() * perCell) + 1, 1, height - 2) * width
                + Math.clamp((int) (point.x() * perCell) + 1, 1, width - 2);
    }

    /** Where a pixel's top left corner lies on the map. */
    Point corner(int at) {
        int row = at / width;
        return new Point((at % width - 1.0) / perCell, (row - 1.0) / perCell);
    }

    boolean isMargin(int at) {
        return at < width || at >= width * (height - 1) || at % width == 0 || at % width == width - 1;
    }

    /** The middle color of some pixels, so that a crack among them does not count. */
    float[] usual(int[] pixels) {
        float[] color = new float[channels.length];
        for (int channel = 0; channel < color.length; channel++) {
            float[] values = channels[channel];
            color[channel] = (float) Arrays.stream(pixels)
                    .mapToDouble(at -> values[at])
                    .sorted()
                    .skip(pixels.length / 2)
                    .findFirst()
                    .orElse(0);
        }
        return color;
    }

    /** From 0 to 255. */
    int difference(float[] floor, int at) {
        float brighter = channels[0][at] - floor[0];
        float light = brighter * (brighter > 0 ? BRIGHTER : DARKER);
        float red = HUE * (channels[1][at] - floor[1]);
        float blue = HUE * (channels[2][at] - floor[2]);
        return (int) Math.min(255, Math.sqrt(light * light + red * red + blue * blue));
    }
}
