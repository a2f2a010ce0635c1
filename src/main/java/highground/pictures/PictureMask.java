package highground.pictures;

import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;

/**
 * The part of a picture that may be shown. Pixels that are not wholly inside it are erased before any scaling, so that no
 * color can be blended in from beyond.
 *
 * @param shape on the picture taken as a square from 0 to 1
 */
public record PictureMask(Shape shape) {
    /** Below full, since the seam between two touching parts of a shape may round down. */
    private static final int WHOLE = 250;

    /** An edge that only grazes a pixel may be missed there, but leaves its neighbor nearly bare. */
    private static final int NEIGHBOR = 64;

    /** How much of each pixel of an image the shape covers once it is placed, from 0 to 255. */
    public static byte[] coverage(Shape shape, AffineTransform place, int width, int height) {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_BYTE_GRAY);
        Graphics2D graphics = image.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        graphics.transform(place);
        graphics.fill(shape);
        graphics.dispose();
        return ((DataBufferByte) image.getRaster().getDataBuffer()).getData();
    }

    /**
     * Gives a source's rows with the rest erased, for the pixels of a window.
     *
     * @param across how many of the source's pixels the picture spans, as does down
     */
    ScaledRows.RowSource over(ScaledRows.RowSource source, double across, double down, Rectangle window) {
        int width = window.width + 2;
        byte[] cover = coverage(
                shape, new AffineTransform(across, 0, 0, down, 1 - window.x, 1 - window.y), width, window.height + 2);
        return (left, y, into) -> {
            source.copy(left, y, into);
            for (int x = 0, at = (y - window.y + 1) * width + left - window.x + 1; x < into.length; x++, at++) {
                if ((cover[at] & 255) < WHOLE
                        || isBare(cover, at - width)
                        || isBare(cover, at)
                        || isBare(cover, at + width)) {
                    into[x] = 0;
                }
            }
        };
    }

    private static boolean isBare(byte[] cover, int middle) {
        return Math.min(cover[middle] & 255, Math.min(cover[middle - 1] & 255, cover[middle + 1] & 255)) < NEIGHBOR;
    }
}
