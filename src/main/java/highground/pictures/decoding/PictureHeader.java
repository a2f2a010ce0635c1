package highground.pictures.decoding;

import highground.pictures.UnusablePicture;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import javax.imageio.ImageReader;
import javax.imageio.stream.FileImageInputStream;
import javax.imageio.stream.ImageInputStream;

/** What can be known of a picture without decoding a pixel. */
public record PictureHeader(PictureFormat format, int width, int height) {
    public static final int MAX_SIDE = 32_000;
    public static final int MAX_MEGAPIXELS = 500;
    /** Lower, because a WebP cannot be decoded a strip at a time. */
    public static final int MAX_WEBP_MEGAPIXELS = 150;

    public static final int MAX_MEGABYTES = 500;

    /** Refuses a file that is no picture, is cut off or is past the limits. */
    public static PictureHeader read(Path file) throws IOException {
        PictureFormat format =
                PictureFormat.of(file).orElseThrow(() -> new UnusablePicture("is not a PNG, JPEG or WebP"));
        if (Files.size(file) > MAX_MEGABYTES * 1_000_000L) {
            throw new UnusablePicture("is larger than the limit of " + MAX_MEGABYTES + " MB");
        }
        if (!format.isWhole(file)) {
            throw new UnusablePicture("is cut off before its end");
        }
        PictureHeader header = measured(format, file);
        int megapixels = format == PictureFormat.WEBP ? MAX_WEBP_MEGAPIXELS : MAX_MEGAPIXELS;
        if (Math.min(header.width, header.height) < 1) {
            throw new UnusablePicture("is damaged");
        }
        if (header.longestSide() > MAX_SIDE || (long) header.width * header.height > megapixels * 1_000_000L) {
            throw new UnusablePicture(String.format(
                    Locale.US,
                    "has %,d × %,d pixels, and the limit is %,d a side and %d million in all",
                    header.width,
                    header.height,
                    MAX_SIDE,
                    megapixels));
        }
        return header;
    }

    private static PictureHeader measured(PictureFormat format, Path file) throws UnusablePicture {
        ImageReader reader = format.reader();
        try (ImageInputStream in = new FileImageInputStream(file.toFile())) {
            reader.setInput(in, true, true);
            return new PictureHeader(format, reader.getWidth(0), reader.getHeight(0));
        } catch (IOException | RuntimeException damaged) {
            // The decoders throw whatever a bad number happens to cause.
            throw new UnusablePicture("is damaged", damaged);
        } finally {
            reader.dispose();
        }
    }

    public int longestSide() {
        return Math.max(width, height);
    }
}
