package highground.pictures.collage;

import highground.pictures.decoding.PictureHeader;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.nio.file.Path;

/**
 * One picture of a {@link Collage}.
 *
 * @param header with its size as it is shown
 * @param place takes the picture, as a square from 0 to 1, to where it lies in the collage
 * @param opacity from 0 to 1
 * @param tint a color that multiplies the picture's own; white changes nothing
 */
public record Layer(Path file, PictureHeader header, AffineTransform place, double opacity, int tint) {
    public static final int UNTINTED = 0xFFFFFF;

    public Rectangle2D bounds() {
        return place.createTransformedShape(new Rectangle2D.Double(0, 0, 1, 1)).getBounds2D();
    }

    /** Roughly how much of the given area it covers. */
    public double areaWithin(Rectangle2D area) {
        Rectangle2D shared = bounds().createIntersection(area);
        return shared.isEmpty() ? 0 : Math.min(shared.getWidth() * shared.getHeight(), area());
    }

    private double area() {
        return Math.abs(place.getDeterminant());
    }

    /** Its own pixels to one unit of the collage, along the side that has fewer. */
    double sharpness() {
        return Math.min(
                header.width() / Math.hypot(place.getScaleX(), place.getShearY()),
                header.height() / Math.hypot(place.getShearX(), place.getScaleY()));
    }

    /** Whether the file, stretched over the area, is all there is to it. */
    boolean simplyFills(Rectangle2D area) {
        Rectangle2D bounds = bounds();
        double miss = Math.abs(bounds.getMinX() - area.getMinX())
                + Math.abs(bounds.getMinY() - area.getMinY())
                + Math.abs(bounds.getMaxX() - area.getMaxX())
                + Math.abs(bounds.getMaxY() - area.getMaxY());
        boolean upright = place.getScaleX() > 0 && place.getScaleY() > 0 && place.getShearX() == 0;
        return upright && miss < 0.5 && opacity == 1 && tint == UNTINTED;
    }
}
