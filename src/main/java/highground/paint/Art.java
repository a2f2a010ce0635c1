package highground.paint;

import highground.board.Backdrop;
import highground.pictures.Framing;
import highground.pictures.Picture;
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

    /** A drawn part of the picture, as premultiplied ARGB. */
    record Piece(Patch area, int[] argb) {
        void slideUnder(Patch patch, int[] pixels) {
            int right = Math.min(patch.right(), area.right());
            for (int y = Math.max(patch.y(), area.y()); y < Math.min(patch.bottom(), area.bottom()); y++) {
                for (int x = Math.max(patch.x(), area.x()); x < right; x++) {
                    int at = (y - patch.y()) * patch.width() + x - patch.x();
                    pixels[at] = Pixels.over(pixels[at], argb[(y - area.y()) * area.width() + x - area.x()]);
                }
            }
        }
    }

    Optional<Piece> piece(Patch patch) {
        double cell = patch.cellPixels();
        double left = place.corner().x() * cell;
        double top = place.corner().y() * cell;
        return new Framing(
                        patch.width(),
                        patch.height(),
                        left - patch.x(),
                        top - patch.y(),
                        place.columns() * cell,
                        place.rows() * cell)
                .trimmed()
                .flatMap(framing -> drawn(framing)
                        .map(argb -> new Piece(
                                new Patch(
                                        cell,
                                        (int) Math.round(left - framing.left()),
                                        (int) Math.round(top - framing.top()),
                                        framing.width(),
                                        framing.height()),
                                argb)));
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
