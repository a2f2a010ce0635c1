package highground.pictures;

import highground.pictures.decoding.PictureFormat;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Pixels as files. In previews and tiles the alpha stays premultiplied, so that what is read is what was written. */
public final class PixelFiles {
    /** For a PNG this is only how little time goes into packing it. */
    private static final float HASTE = 0.85f;

    private PixelFiles() {}

    /** Without loss. */
    static void write(Pixels pixels, Path file) throws IOException {
        Files.write(file, encoded(pixels, PictureFormat.PNG, HASTE));
    }

    /** For a browser. What was clear comes out black, and nothing of the original file goes with it. */
    public static byte[] jpeg(Pixels pixels, float quality) {
        return encoded(pixels, PictureFormat.JPEG, quality);
    }

    private static byte[] encoded(Pixels pixels, PictureFormat format, float quality) {
        boolean opaque = format == PictureFormat.JPEG || pixels.isOpaque();
        BufferedImage image = new BufferedImage(
                pixels.width(), pixels.height(), opaque ? BufferedImage.TYPE_INT_RGB : BufferedImage.TYPE_INT_ARGB);
        image.getRaster().setDataElements(0, 0, pixels.width(), pixels.height(), pixels.argb());
        ImageWriter writer = ImageIO.getImageWritersByFormatName(format.name()).next();
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            ImageWriteParam packing = writer.getDefaultWriteParam();
            packing.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
            packing.setCompressionQuality(quality);
            writer.setOutput(out);
            writer.write(null, new IIOImage(image, null, null), packing);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        } finally {
            writer.dispose();
        }
        return bytes.toByteArray();
    }

    /** Empty for a file that is gone or damaged: each can be made again from its picture. */
    static Optional<Pixels> read(Path file, int width, int height) {
        try {
            Optional<PictureFormat> format = PictureFormat.of(file);
            BufferedImage image = format.isPresent() && format.get().isWhole(file) ? ImageIO.read(file.toFile()) : null;
            return image == null || image.getWidth() != width || image.getHeight() != height
                    ? Optional.empty()
                    : Optional.of(Pixels.asStored(image, 0, height));
        } catch (IOException | RuntimeException unreadable) {
            return Optional.empty();
        }
    }
}
