package highground.pictures.decoding;

import highground.pictures.PictureMask;
import highground.pictures.PictureViewport;
import highground.pictures.Pixels;
import highground.pictures.grid.DetectedGrid;
import java.awt.geom.AffineTransform;
import java.awt.geom.NoninvertibleTransformException;
import java.util.Optional;

/** How a picture's pixels must be turned to stand as it was taken. The constants are in EXIF's order, from 1 to 8. */
public enum Orientation {
    UPRIGHT(false, false, false),
    MIRROR(false, true, false),
    HALF_TURN(false, true, true),
    FLIP(false, false, true),
    TRANSPOSE(true, false, false),
    RIGHT_TURN(true, true, false),
    TRANSVERSE(true, true, true),
    LEFT_TURN(true, false, true);

    /** Rows become columns first. The mirror and the flip apply to the result. */
    private final boolean transposed;

    private final boolean mirrored;
    private final boolean flipped;

    Orientation(boolean transposed, boolean mirrored, boolean flipped) {
        this.transposed = transposed;
        this.mirrored = mirrored;
        this.flipped = flipped;
    }

    public PictureHeader turned(PictureHeader stored) {
        int across = transposed ? stored.height() : stored.width();
        int down = transposed ? stored.width() : stored.height();
        return new PictureHeader(stored.format(), across, down);
    }

    public Pixels turned(Pixels stored) {
        if (this == UPRIGHT) {
            return stored;
        }
        int width = transposed ? stored.height() : stored.width();
        int height = transposed ? stored.width() : stored.height();
        int[] shown = new int[width * height];
        for (int y = 0; y < height; y++) {
            int row = flipped ? height - 1 - y : y;
            for (int x = 0; x < width; x++) {
                int column = mirrored ? width - 1 - x : x;
                shown[y * width + x] = transposed ? stored.at(row, column) : stored.at(column, row);
            }
        }
        return new Pixels(width, height, shown);
    }

    public DetectedGrid turned(DetectedGrid stored, PictureHeader storedSize) {
        PictureHeader size = turned(storedSize);
        double across = transposed ? stored.down() : stored.across();
        double down = transposed ? stored.across() : stored.down();
        double left = transposed ? stored.top() : stored.left();
        double top = transposed ? stored.left() : stored.top();
        return new DetectedGrid(
                across,
                down,
                mirrored ? (size.width() - left) % across : left,
                flipped ? (size.height() - top) % down : top,
                stored.allOver());
    }

    /** Takes the stored picture, as a square from 0 to 1, to the upright one. */
    public AffineTransform ofSquare() {
        AffineTransform turn =
                new AffineTransform(mirrored ? -1 : 1, 0, 0, flipped ? -1 : 1, mirrored ? 1 : 0, flipped ? 1 : 0);
        if (transposed) {
            turn.concatenate(new AffineTransform(0, 1, 1, 0, 0, 0));
        }
        return turn;
    }

    private PictureMask turnedBack(PictureMask shown) {
        try {
            return new PictureMask(ofSquare().createInverse().createTransformedShape(shown.shape()));
        } catch (NoninvertibleTransformException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    /** The window onto the stored pixels that, once turned, is the given window onto the upright picture. */
    public PictureViewport turnedBack(PictureViewport shown) {
        double left = mirrored ? shown.width() - shown.left() - shown.across() : shown.left();
        double top = flipped ? shown.height() - shown.top() - shown.down() : shown.top();
        Optional<PictureMask> mask = shown.stencil().map(this::turnedBack);
        return transposed
                ? new PictureViewport(shown.height(), shown.width(), top, left, shown.down(), shown.across(), mask)
                : new PictureViewport(shown.width(), shown.height(), left, top, shown.across(), shown.down(), mask);
    }
}
