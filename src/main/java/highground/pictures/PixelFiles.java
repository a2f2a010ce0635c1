package highground.pictures;

import java.awt.image.BufferedImage;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** The files of previews and tiles. Their alpha stays premultiplied, so that what is read is what was written. */
final class PixelFiles {
    private static final float QUALITY = 0.93f;
    /** For a PNG this is only how little time goes into packing it. */
    private static final float HASTE = 0.85f;

    private PixelFiles() {}

    static void writeExactly(Pixels pixels, Path file) throws IOException {
        write(pixels, file, PictureFormat.PNG, pixels.isOpaque());
    }

    /** As a JPEG, which is several times as quick and as small, unless some of it is see-through. */
    static void writeClosely(Pixels pixels, Path file) throws IOException {
        boolean opaque = pixels.isOpaque();
        write(pixels, file, opaque ? PictureFormat.JPEG : PictureFormat.PNG, opaque);
    }

    private static void write(Pixels pixels, Path file, PictureFormat format, boolean opaque) throws IOException {
        BufferedImage image = new BufferedImage(
                pixels.width(), pixels.height(), opaque ? BufferedImage.TYPE_INT_RGB : BufferedImage.TYPE_INT_ARGB);
        image.getRaster().setDataElements(0, 0, pixels.width(), pixels.height(), pixels.argb());
        ImageWriter writer = ImageIO.getImageWritersByFormatName(format.name()).next();
        try (OutputStream bytes = new BufferedOutputStream(Files.newOutputStream(file));
                ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            ImageWriteParam packing = writer.getDefaultWriteParam();
            packing.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
            packing.setCompressionQuality(format == PictureFormat.JPEG ? QUALITY : HASTE);
            writer.setOutput(out);
            writer.write(null, new IIOImage(image, null, null), packing);
        } finally {
            writer.dispose();
        }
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
