package highground.paint.ground;

import highground.board.Backdrop;
import highground.paint.Argb;
import highground.paint.PixelRect;
import highground.pictures.Picture;
import highground.pictures.PictureMask;
import highground.pictures.PictureViewport;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.io.IOException;
import java.util.Optional;
import java.util.logging.Level;
import java.util.logging.Logger;

/** A map's picture where it lies, and how well it can be drawn yet. */
public record MapPicture(Picture picture, Backdrop place, Source source) {
    private static final Logger LOG = Logger.getLogger(MapPicture.class.getName());

    public enum Source {
        PREVIEW,
        TILES,
        /** Slow, but the same pixels each time. */
        FILE
    }

    /** @param permitted in cells: nothing of the picture outside it has any part in the pixels */
    void slideUnder(PixelRect patch, int[] pixels, Optional<Shape> permitted) {
        double cell = patch.cellPixels();
        double left = place.corner().x() * cell - patch.x();
        double top = place.corner().y() * cell - patch.y();
        new PictureViewport(
                        patch.width(),
                        patch.height(),
                        left,
                        top,
                        place.columns() * cell,
                        place.rows() * cell,
                        permitted.map(this::maskOf))
                .trimmed()
                .ifPresent(viewport -> drawn(viewport).ifPresent(argb -> {
                    int start = (int)
                            (Math.round(top - viewport.top()) * patch.width() + Math.round(left - viewport.left()));
                    for (int y = 0; y < viewport.height(); y++) {
                        for (int x = 0, at = start + y * patch.width(); x < viewport.width(); x++, at++) {
                            int color = argb[y * viewport.width() + x];
                            pixels[at] = pixels[at] == 0 ? color : Argb.over(pixels[at], color);
                        }
                    }
                }));
    }

    private PictureMask maskOf(Shape cells) {
        AffineTransform toSquare = AffineTransform.getScaleInstance(1 / place.columns(), 1 / place.rows());
        toSquare.translate(-place.corner().x(), -place.corner().y());
        return new PictureMask(toSquare.createTransformedShape(cells));
    }

    /** The map plays on without it. The opening panel tells the GM why, from the cut's status. */
    private Optional<int[]> drawn(PictureViewport viewport) {
        try {
            return Optional.of(
                    (source == Source.FILE ? picture.drawWithoutTiles(viewport) : picture.draw(viewport)).argb());
        } catch (IOException | OutOfMemoryError failure) {
            LOG.log(Level.FINE, "A map's picture cannot be drawn.", failure);
            return Optional.empty();
        }
    }
}
