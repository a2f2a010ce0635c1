package highground.pictures;

import highground.pictures.decoding.PictureHeader;
import java.util.Optional;

/**
 * A window onto a picture, in the screen's pixels.
 *
 * @param width of the window, as is the height
 * @param left where the picture's top left corner lies from the window's, as does the top
 * @param across the size at which the whole picture is shown, as is down
 * @param stencil absent where all of the picture may show
 */
public record PictureViewport(
        int width, int height, double left, double top, double across, double down, Optional<PictureMask> stencil) {
    /** A scale may be stretched this much before it looks soft. */
    private static final double STRETCH = 1.1;

    public PictureViewport(int width, int height, double left, double top, double across, double down) {
        this(width, height, left, top, across, down, Optional.empty());
    }

    /** The window cut down to the picture; empty if the two do not meet. */
    public Optional<PictureViewport> trimmed() {
        long x = Math.max(0, Math.round(left));
        long y = Math.max(0, Math.round(top));
        long right = Math.min(width, Math.round(left + across));
        long bottom = Math.min(height, Math.round(top + down));
        return right <= x || bottom <= y
                ? Optional.empty()
                : Optional.of(new PictureViewport(
                        (int) (right - x),
                        (int) (bottom - y),
                        left - (double) x,
                        top - (double) y,
                        across,
                        down,
                        stencil));
    }

    /** The most by which the picture may be shrunk and still look sharp here. */
    double shrinkAllowed(PictureHeader picture) {
        return STRETCH * Math.min(picture.width() / across, picture.height() / down);
    }
}
