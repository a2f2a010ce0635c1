package highground.importers.foundry;

import highground.geometry.Point;
import highground.importers.JsonPart;
import highground.pictures.collage.Layer;
import highground.pictures.decoding.PictureHeader;
import java.awt.geom.AffineTransform;
import java.nio.file.Path;

/**
 * How Foundry lays a picture on its canvas: fitted to a box, scaled, and turned about its anchor.
 *
 * @param at where the anchor lies, in pixels of the canvas
 * @param anchor a point of the picture, from 0 to 1 each way
 * @param scale negative where it is mirrored
 * @param degrees clockwise
 */
record FoundryTexture(
        Point at, double width, double height, String fit, Point anchor, Point scale, double degrees, int tint) {
    /** A negative width or height mirrors it, as it did before version 10. */
    static FoundryTexture of(JsonPart texture, Point at, double width, double height, double degrees, JsonPart tint) {
        return new FoundryTexture(
                at,
                Math.abs(width),
                Math.abs(height),
                texture.peek("fit").text(),
                new Point(
                        texture.peek("anchorX").number(0.5),
                        texture.peek("anchorY").number(0.5)),
                new Point(
                        texture.peek("scaleX").number(1) * Math.signum(width),
                        texture.peek("scaleY").number(1) * Math.signum(height)),
                degrees,
                tint.color(Layer.UNTINTED));
    }

    /** Less than a pixel of the canvas is nothing to see. */
    boolean hasSize() {
        return Math.abs(width * scale.x()) >= 1 && Math.abs(height * scale.y()) >= 1;
    }

    /** The layer of a collage whose top left lies at the given pixel of the canvas. */
    Layer layer(Path file, PictureHeader picture, Point corner, double opacity) {
        double across = width / picture.width();
        double down = height / picture.height();
        Point stretch = switch (fit) {
            case "contain" -> evenly(Math.min(across, down));
            case "cover" -> evenly(Math.max(across, down));
            case "width" -> evenly(across);
            case "height" -> evenly(down);
            default -> new Point(across, down);
        };
        AffineTransform place = AffineTransform.getTranslateInstance(at.x() - corner.x(), at.y() - corner.y());
        place.rotate(Math.toRadians(degrees % 360));
        place.scale(picture.width() * stretch.x() * scale.x(), picture.height() * stretch.y() * scale.y());
        place.translate(-anchor.x(), -anchor.y());
        return new Layer(file, picture, place, opacity, tint);
    }

    private static Point evenly(double stretch) {
        return new Point(stretch, stretch);
    }
}
