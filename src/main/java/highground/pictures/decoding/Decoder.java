package highground.pictures.decoding;

import highground.pictures.Pixels;
import highground.pictures.UnusablePicture;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.lang.ref.SoftReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;

/** Decodes a picture a strip at a time, so that the memory it takes does not grow with the picture. */
public final class Decoder {
    private final Path file;
    private final PictureHeader header;
    private final long stripBytes;

    /** A WebP is decoded whole, and slowly, so the next reading takes what the last one left. */
    private volatile SoftReference<BufferedImage> whole = new SoftReference<>(null);

    /** Takes a picture's rows from the top down, a few at a time. */
    public interface Rows {
        void add(Pixels rows) throws IOException;
    }

    public Decoder(Path file, PictureHeader header, long stripBytes) {
        this.file = file;
        this.header = header;
        this.stripBytes = stripBytes;
    }

    /**
     * Gives every pixel, or one of each so many across and down.
     *
     * @param rowsAtOnce how many rows each portion holds, but for the last
     * @param cancelled asked all along; once it says so, this ends in a {@link CancellationException}
     */
    public void read(int step, int rowsAtOnce, BooleanSupplier cancelled, Rows rows) throws IOException {
        int height = sampled(header.height(), step);
        if (header.format() == PictureFormat.WEBP) {
            BufferedImage kept = whole.get();
            BufferedImage image = kept != null ? kept : strip(step, 0, height, cancelled);
            whole = new SoftReference<>(image);
            pass(image, rowsAtOnce, cancelled, rows);
            return;
        }
        // Each strip is decoded from the top of the file again, so there are as few as fit.
        int strip = rowsAtOnce
                * Math.clamp(stripBytes / (pixelBytes() * sampled(header.width(), step) * rowsAtOnce), 1, height);
        for (int top = 0; top < height; top += strip) {
            pass(strip(step, top, Math.min(strip, height - top), cancelled), rowsAtOnce, cancelled, rows);
        }
    }

    private static void pass(BufferedImage strip, int rowsAtOnce, BooleanSupplier cancelled, Rows rows)
            throws IOException {
        for (int y = 0; y < strip.getHeight(); y += rowsAtOnce) {
            check(cancelled);
            rows.add(Pixels.of(strip, y, Math.min(rowsAtOnce, strip.getHeight() - y)));
        }
    }

    private long pixelBytes() throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            // A PNG states its bit depth here. A JPEG with a color profile is held twice while it is converted.
            return header.format() == PictureFormat.JPEG ? 6 : in.readNBytes(25)[24] == 16 ? 8 : 4;
        }
    }

    /** Samples come from the middle of each step, so that a preview lies where the full picture does. */
    public static int sampled(int length, int step) {
        return Math.ceilDiv(length - offset(length, step), step);
    }

    private static int offset(int length, int step) {
        return Math.min((step - 1) / 2, length - 1);
    }

    private BufferedImage strip(int step, int top, int rows, BooleanSupplier cancelled) throws IOException {
        ImageReader reader = header.format().reader();
        try (ImageInputStream in = new PictureInput(file, leastLength(), cancelled)) {
            reader.setInput(in, true, true);
            ImageReadParam part = reader.getDefaultReadParam();
            if (header.format() != PictureFormat.WEBP) {
                int left = offset(header.width(), step);
                part.setSourceRegion(new Rectangle(
                        left,
                        offset(header.height(), step) + top * step,
                        header.width() - left,
                        (rows - 1) * step + 1));
                part.setSourceSubsampling(step, step, 0, 0);
            }
            return reader.read(0, part);
        } catch (IOException | RuntimeException damaged) {
            // The decoders throw whatever a bad number happens to cause, and wrap a cancellation in their own way.
            check(cancelled);
            throw damaged.getCause() instanceof OutOfMemoryError full
                    ? tooLarge(full)
                    : new UnusablePicture("is damaged", damaged);
        } catch (OutOfMemoryError full) {
            throw tooLarge(full);
        } finally {
            reader.dispose();
        }
    }

    /**
     * The WebP decoder calls a file damaged if it unpacks to more than 2,048 times its length, as flat art does. The
     * header's limits bound the memory already, so it is told of a length that passes.
     */
    private long leastLength() {
        return header.format() == PictureFormat.WEBP ? (long) header.width() * header.height() / 256 : 0;
    }

    public static UnusablePicture tooLarge(OutOfMemoryError full) {
        return new UnusablePicture("is too large for the memory that Highground has", full);
    }

    private static void check(BooleanSupplier cancelled) {
        if (cancelled.getAsBoolean()) {
            throw new CancellationException();
        }
    }
}
