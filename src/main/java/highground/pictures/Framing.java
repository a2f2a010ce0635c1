package highground.pictures;

import java.util.Optional;

/**
 * A window onto a picture, in the screen's pixels.
 *
 * @param width of the window, as is the height
 * @param left where the picture's top left corner lies from the window's, as does the top
 * @param across the size at which the whole picture is shown, as is down
 */
public record Framing(int width, int height, double left, double top, double across, double down) {
    /** A scale may be stretched this much before it looks soft. */
    private static final double STRETCH = 1.1;

    private static final double NOISE = 1e-3;

    /** The window grown by a margin and then cut down to the picture; empty if the two do not meet. */
    public Optional<Framing> trimmed(int margin) {
        long x = Math.max(-margin, Math.round(left));
        long y = Math.max(-margin, Math.round(top));
        long right = Math.min((long) width + margin, Math.round(left + across));
        long bottom = Math.min((long) height + margin, Math.round(top + down));
        return right <= x || bottom <= y
                ? Optional.empty()
                : Optional.of(new Framing(
                        (int) (right - x), (int) (bottom - y), left - (double) x, top - (double) y, across, down));
    }

    /** All of the picture, in a window with the given longer side. */
    public Framing whole(double side) {
        int wide = (int) Math.ceil(side * Math.min(1, across / down));
        int high = (int) Math.ceil(side * Math.min(1, down / across));
        return new Framing(wide, high, 0, 0, wide, high);
    }

    /** Whether this shows all that the other does, at the same scale. */
    public boolean covers(Framing other) {
        return Math.abs(across - other.across) < NOISE
                && Math.abs(down - other.down) < NOISE
                && left >= other.left - 1
                && top >= other.top - 1
                && width - left >= other.width - other.left - 1
                && height - top >= other.height - other.top - 1;
    }

    /** The most by which the picture may be shrunk and still look sharp here. */
    double shrinkAllowed(PictureHeader picture) {
        return STRETCH * Math.min(picture.width() / across, picture.height() / down);
    }
}
