package highground.pictures;

import highground.pictures.decoding.Decoder;
import highground.pictures.decoding.Exif;
import highground.pictures.decoding.PictureFormat;
import highground.pictures.decoding.PictureHeader;
import java.io.IOException;
import java.nio.IntBuffer;
import java.nio.file.Path;
import java.util.function.BooleanSupplier;

/** A small, upright copy of any picture file, for a thumbnail or a portrait. Nothing is kept on the disk. */
public final class Thumbnail {
    /** A WebP is decoded whole, and a thumbnail is not worth the memory that a larger one takes. */
    private static final int LARGEST_WEBP = 40_000_000;

    private static final int ROWS = 128;

    private Thumbnail() {}

    /**
     * Decodes the file, which for a WebP may take seconds.
     *
     * @param side the shorter side comes out between this and twice this, unless the picture is small or very long
     * @param cancelled once it says so, this ends in a {@link java.util.concurrent.CancellationException}
     */
    public static Pixels of(Path file, int side, BooleanSupplier cancelled) throws IOException {
        PictureHeader header = PictureHeader.read(file);
        boolean whole = header.format() == PictureFormat.WEBP;
        if (whole && (long) header.width() * header.height() > LARGEST_WEBP) {
            throw new UnusablePicture("is too large for a small copy");
        }
        int shrink = Math.max(Math.min(header.width(), header.height()), header.longestSide() / 4) / side;
        // Samples alone would look grainy, so the last of the shrinking is done by halving.
        int halved = Integer.highestOneBit(Math.clamp(shrink, 1, whole ? ROWS : 4));
        int step = whole ? 1 : Math.max(1, shrink / halved);
        int width = Math.ceilDiv(Decoder.sampled(header.width(), step), halved);
        int height = Math.ceilDiv(Decoder.sampled(header.height(), step), halved);
        IntBuffer all = IntBuffer.allocate(width * height);
        new Decoder(file, header, Integer.MAX_VALUE).read(step, ROWS, cancelled, rows -> {
            Pixels small = rows;
            for (int done = 1; done < halved; done *= 2) {
                small = small.halved();
            }
            all.put(small.argb());
        });
        return Exif.orientation(file).turned(new Pixels(width, height, all.array()));
    }
}
