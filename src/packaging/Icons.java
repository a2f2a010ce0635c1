import java.awt.Graphics2D;
import java.awt.Image;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;

/** Wraps the one icon in the containers that Windows and macOS ask for. Both may hold a PNG. */
final class Icons {
    private Icons() {}

    static Path ico(Path png, Path out) throws IOException {
        byte[] picture = scaled(png, 256);
        ByteBuffer file = ByteBuffer.allocate(22 + picture.length).order(ByteOrder.LITTLE_ENDIAN);
        // One image; a width and height of 0 mean 256; one plane of 32 bits.
        file.putShort((short) 0).putShort((short) 1).putShort((short) 1);
        file.putInt(0).putShort((short) 1).putShort((short) 32);
        file.putInt(picture.length).putInt(22).put(picture);
        return Files.write(out, file.array());
    }

    static Path icns(Path png, Path out) throws IOException {
        byte[] picture = scaled(png, 512);
        ByteBuffer file = ByteBuffer.allocate(16 + picture.length);
        file.put("icns".getBytes(StandardCharsets.US_ASCII)).putInt(file.capacity());
        file.put("ic09".getBytes(StandardCharsets.US_ASCII))
                .putInt(8 + picture.length)
                .put(picture);
        return Files.write(out, file.array());
    }

    private static byte[] scaled(Path png, int side) throws IOException {
        BufferedImage image = new BufferedImage(side, side, BufferedImage.TYPE_INT_ARGB);
        Graphics2D pen = image.createGraphics();
        pen.drawImage(ImageIO.read(png.toFile()).getScaledInstance(side, side, Image.SCALE_SMOOTH), 0, 0, null);
        pen.dispose();
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ImageIO.write(image, "png", bytes);
        return bytes.toByteArray();
    }
}
