package highground.pictures.decoding;

import com.twelvemonkeys.imageio.metadata.Entry;
import com.twelvemonkeys.imageio.metadata.jpeg.JPEG;
import com.twelvemonkeys.imageio.metadata.jpeg.JPEGSegment;
import com.twelvemonkeys.imageio.metadata.jpeg.JPEGSegmentUtil;
import com.twelvemonkeys.imageio.metadata.tiff.TIFF;
import com.twelvemonkeys.imageio.metadata.tiff.TIFFReader;
import com.twelvemonkeys.imageio.stream.ByteArrayImageInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javax.imageio.stream.ImageInputStream;

/** Reads the orientation that a camera noted in a picture. */
public final class Exif {
    private static final int PNG_CHUNK = 0x65584966;
    private static final int PNG_PIXELS = 0x49444154;
    private static final int WEBP_CHUNK = 0x45584946;
    private static final int LARGEST = 1 << 20;
    private static final byte[] NONE = new byte[0];

    private Exif() {}

    /** A note that is missing or damaged leaves the picture as its pixels lie. */
    public static Orientation orientation(Path file) {
        try (ImageInputStream in = new PictureInput(file, 0, () -> false)) {
            Optional<PictureFormat> format = PictureFormat.of(file);
            if (format.isEmpty()) {
                return Orientation.UPRIGHT;
            }
            return stated(
                    switch (format.get()) {
                        case JPEG -> inJpeg(in);
                        case PNG -> inPng(in);
                        case WEBP -> inWebP(in);
                    });
        } catch (IOException | RuntimeException _) {
            return Orientation.UPRIGHT;
        }
    }

    private static Orientation stated(byte[] note) throws IOException {
        // A TIFF directory begins with its byte order, and some writers put a label or padding before that.
        String text = new String(note, StandardCharsets.ISO_8859_1);
        int start = text.startsWith("Exif") ? 6 : text.startsWith("\0") ? 1 : 0;
        if (note.length <= start) {
            return Orientation.UPRIGHT;
        }
        try (ImageInputStream in = new ByteArrayImageInputStream(note, start, note.length - start)) {
            Entry entry = new TIFFReader().read(in).getEntryById(TIFF.TAG_ORIENTATION);
            int number = entry != null && entry.getValue() instanceof Number value ? value.intValue() : 1;
            return number >= 1 && number <= 8 ? List.of(Orientation.values()).get(number - 1) : Orientation.UPRIGHT;
        }
    }

    private static byte[] inJpeg(ImageInputStream in) throws IOException {
        List<JPEGSegment> segments = JPEGSegmentUtil.readSegments(in, JPEG.APP1, "Exif");
        if (segments.isEmpty()) {
            return NONE;
        }
        try (InputStream note = segments.getFirst().data()) {
            return note.readAllBytes();
        }
    }

    private static byte[] inPng(ImageInputStream in) throws IOException {
        in.seek(8);
        long length = in.readUnsignedInt();
        for (int kind = in.readInt(); kind != PNG_PIXELS; kind = in.readInt()) {
            if (kind == PNG_CHUNK) {
                return next(in, length);
            }
            in.skipBytes(length + 4);
            length = in.readUnsignedInt();
        }
        return NONE;
    }

    private static byte[] inWebP(ImageInputStream in) throws IOException {
        in.seek(12);
        while (in.getStreamPosition() + 8 <= in.length()) {
            int kind = in.readInt();
            long length = Integer.toUnsignedLong(Integer.reverseBytes(in.readInt()));
            if (kind == WEBP_CHUNK) {
                return next(in, length);
            }
            in.skipBytes(length + length % 2);
        }
        return NONE;
    }

    private static byte[] next(ImageInputStream in, long length) throws IOException {
        byte[] note = new byte[(int) Math.min(length, LARGEST)];
        in.readFully(note);
        return note;
    }
}
