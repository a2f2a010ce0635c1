package highground.pictures.decoding;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/**
 * A line after the end of a stored picture, which says that its grid was set on it as its EXIF note turns it. Version 1
 * ignored that note, so a picture without the mark must be drawn unturned. Being part of the file, the mark travels in
 * every export and gives the picture a name of its own. Decoders never read that far.
 */
public final class ExifMarker {
    private static final byte[] MARK = "\nHighground: turn as EXIF says\n".getBytes(StandardCharsets.US_ASCII);

    private ExifMarker() {}

    /** What to add to a new picture's bytes: nothing, if it is upright or has the mark. */
    public static byte[] neededBy(Path picture) throws IOException {
        return Exif.orientation(picture) == Orientation.UPRIGHT || isOn(picture) ? new byte[0] : MARK.clone();
    }

    public static Orientation orientation(Path stored) throws IOException {
        return isOn(stored) ? Exif.orientation(stored) : Orientation.UPRIGHT;
    }

    private static boolean isOn(Path picture) throws IOException {
        try (InputStream in = Files.newInputStream(picture)) {
            in.skipNBytes(Math.max(0, Files.size(picture) - MARK.length));
            return Arrays.equals(MARK, in.readAllBytes());
        }
    }
}
