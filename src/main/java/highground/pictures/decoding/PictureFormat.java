package highground.pictures.decoding;

import com.twelvemonkeys.imageio.metadata.jpeg.JPEG;
import highground.pictures.UnusablePicture;
import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.FileImageInputStream;
import javax.imageio.stream.ImageInputStream;

/** The kinds of picture that can be opened, told apart by their first bytes. */
public enum PictureFormat {
    PNG,
    JPEG,
    WEBP;

    public static final int SIGNATURE_BYTES = 12;
    private static final int PNG_END = 0x49454E44;

    public static Optional<PictureFormat> of(byte[] start) {
        String text = new String(start, StandardCharsets.ISO_8859_1);
        if (text.startsWith("\u0089PNG")) {
            return Optional.of(PNG);
        }
        if (text.startsWith("\u00FF\u00D8\u00FF")) {
            return Optional.of(JPEG);
        }
        return text.startsWith("RIFF") && text.startsWith("WEBP", 8) ? Optional.of(WEBP) : Optional.empty();
    }

    public static Optional<PictureFormat> of(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return of(in.readNBytes(SIGNATURE_BYTES));
        }
    }

    ImageReader reader() {
        return ImageIO.getImageReadersByFormatName(name()).next();
    }

    /** Whether the file has room for clear pixels, which it need not use. */
    public boolean hasAlpha(Path file) throws UnusablePicture {
        ImageReader reader = reader();
        try (ImageInputStream in = new FileImageInputStream(file.toFile())) {
            reader.setInput(in, true, false);
            return this != JPEG
                    && reader.getImageTypes(0).next().getColorModel().hasAlpha();
        } catch (IOException | RuntimeException damaged) {
            throw new UnusablePicture("is damaged", damaged);
        } finally {
            reader.dispose();
        }
    }

    /** Follows the file's framing to its end mark. Decoders fill a missing end with gray, and say nothing. */
    public boolean isWhole(Path file) throws IOException {
        try (DataInputStream in = new DataInputStream(new BufferedInputStream(Files.newInputStream(file), 1 << 16))) {
            switch (this) {
                case PNG -> passChunks(in);
                case JPEG -> passSegments(in);
                case WEBP -> {
                    in.skipNBytes(4);
                    in.skipNBytes(Integer.toUnsignedLong(Integer.reverseBytes(in.readInt())));
                }
            }
            return true;
        } catch (EOFException cutOff) {
            return false;
        }
    }

    private static void passChunks(DataInputStream in) throws IOException {
        in.skipNBytes(8);
        long length = Integer.toUnsignedLong(in.readInt());
        while (in.readInt() != PNG_END) {
            in.skipNBytes(length + 4);
            length = Integer.toUnsignedLong(in.readInt());
        }
    }

    private static void passSegments(DataInputStream in) throws IOException {
        // Segments are skipped by length up to the first scan, as a thumbnail in one has an end mark of its own.
        in.skipNBytes(2);
        for (int marker = nextMarker(in); marker != 0xDA; marker = nextMarker(in)) {
            in.skipNBytes(Math.max(0, in.readUnsignedShort() - 2));
        }
        byte[] block = new byte[1 << 16];
        byte before = 0;
        for (int count = in.read(block); count > 0; count = in.read(block)) {
            for (int i = 0; i < count; i++) {
                if (before == (byte) 0xFF && block[i] == (byte) 0xD9) {
                    return;
                }
                before = block[i];
            }
        }
        throw new EOFException();
    }

    private static int nextMarker(DataInputStream in) throws IOException {
        int before = 0;
        int next = in.readUnsignedByte();
        while (before != 0xFF || next == 0xFF || next == 0) {
            before = next;
            next = in.readUnsignedByte();
        }
        return next;
    }
}
