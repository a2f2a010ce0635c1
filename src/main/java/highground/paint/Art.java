package highground.paint;

import highground.board.Backdrop;
import highground.pictures.Framing;
import highground.pictures.Picture;
import highground.pictures.Stencil;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.io.IOException;
import java.util.Optional;
import java.util.logging.Level;
import java.util.logging.Logger;

/** A map's picture where it lies, and how well it can be drawn yet. */
public record Art(Picture picture, Backdrop place, Source source) {
    private static final Logger LOG = Logger.getLogger(Art.class.getName());

    public enum Source {
        PREVIEW,
        TILES,
        /** Slow, but the same pixels each time. */
        FILE
    }

    /** @param permitted in cells: nothing of the picture outside it has any part in the pixels */
    void slideUnder(Patch patch, int[] pixels, Optional<Shape> permitted) {
        double cell = patch.cellPixels();
        double left = place.corner().x() * cell - patch.x();
        double top = place.corner().y() * cell - patch.y();
        new Framing(
                        patch.width(),
                        patch.height(),
                        left,
                        top,
                        place.columns() * cell,
                        place.rows() * cell,
                        permitted.map(this::stencil))
                .trimmed()
                .ifPresent(framing -> drawn(framing).ifPresent(argb -> {
                    int start =
                            (int) (Math.round(top - framing.top()) * patch.width() + Math.round(left - framing.left()));
                    for (int y = 0; y < framing.height(); y++) {
                        for (int x = 0, at = start + y * patch.width(); x < framing.width(); x++, at++) {
                            int color = argb[y * framing.width() + x];
                            pixels[at] = pixels[at] == 0 ? color : Pixels.over(pixels[at], color);
                        }
                    }
                }));
    }

    private Stencil stencil(Shape cells) {
        AffineTransform toSquare = AffineTransform.getScaleInstance(1 / place.columns(), 1 / place.rows());
        toSquare.translate(-place.corner().x(), -place.corner().y());
        return new Stencil(toSquare.createTransformedShape(cells));
    }

    /** The map plays on without it. The opening panel tells the GM why, from the cut's status. */
    private Optional<int[]> drawn(Framing framing) {
        try {
            return Optional.of(
                    (source == Source.FILE ? picture.drawWithoutTiles(framing) : picture.draw(framing)).argb());
        } catch (IOException | OutOfMemoryError failure) {
            LOG.log(Level.FINE, "A map's picture cannot be drawn.", failure);
            return Optional.empty();
        }
    }
}
