package highground.pictures;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;

/** Pictures made on the spot. */
public final class TestPictures {
    private TestPictures() {}

    public static byte[] of(String format, int width, int height, IntBinaryOperator color) {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        image.getRaster()
                .setDataElements(
                        0,
                        0,
                        width,
                        height,
                        IntStream.range(0, width * height)
                                .map(i -> color.applyAsInt(i % width, i / width))
                                .toArray());
        try {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            ImageIO.write(image, format, bytes);
            return bytes.toByteArray();
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    public static byte[] png(int width, int height) {
        return of("png", width, height, (x, y) -> 0x336699);
    }

    /** The same JPEG with a camera's note of its orientation, from 1 to 8. */
    public static byte[] oriented(byte[] jpeg, int orientation) {
        byte[] note = exif(orientation);
        return ByteBuffer.allocate(jpeg.length + note.length + 10)
                .put(jpeg, 0, 2)
                .putShort((short) 0xFFE1)
                .putShort((short) (note.length + 8))
                .put("Exif\0\0".getBytes(StandardCharsets.US_ASCII))
                .put(note)
                .put(jpeg, 2, jpeg.length - 2)
                .array();
    }

    public static byte[] exif(int orientation) {
        return HexFormat.of().parseHex("4d4d002a000000080001011200030000000100%02x000000000000".formatted(orientation));
    }

    /** One of the small files beside the tests: four colors in 64 × 48 pixels, or plain gray. */
    public static byte[] kept(String name) throws IOException {
        try (InputStream in = TestPictures.class.getResourceAsStream(name)) {
            return in.readAllBytes();
        }
    }

    public static void assertColor(int expected, int actual, int tolerance) {
        for (int shift = 0; shift < 32; shift += 8) {
            assertTrue(
                    Math.abs((expected >> shift & 255) - (actual >> shift & 255)) <= tolerance,
                    () -> String.format("%08x is not %08x", actual, expected));
        }
    }
}
