package highground.importers;

import highground.forms.Refusal;
import java.nio.charset.StandardCharsets;
import java.util.regex.Pattern;

/** Files that are often taken for a map but cannot be opened. Each is refused with what to export instead. */
final class UnsupportedFiles {
    static final int START_BYTES = 4096;

    private static final String DUNGEONDRAFT = "It is Dungeondraft’s own save file, which holds no picture. "
            + "In Dungeondraft, export it as Universal VTT, and open the .dd2vtt file.";
    private static final String TILED = "It is a Tiled map, which holds no picture. "
            + "In Tiled, choose File, then Export As Image, and open that PNG.";

    /** These share their container with MP4. */
    private static final Pattern PHOTO = Pattern.compile("(?s).{4}ftyp(hei[cxms]|mif1|avif)");
    /** MP4 and QuickTime, WebM and Matroska, AVI, Ogg, and MPEG. */
    private static final Pattern VIDEO = Pattern.compile("(?s)\\x00.{3}(ftyp(?!M4[AB])|moov|mdat|wide)"
            + "|\\x1AE\\xDF\\xA3|RIFF.{4}AVI |OggS.{0,200}theora|\\x00\\x00\\x01[\\xB3\\xBA]");

    private static final Pattern TMX = Pattern.compile("(?s)[^<{]{0,16}(<[?!][^>]*>\\s*){0,8}<map\\s[^>]*tilewidth");
    private static final Pattern SAVE_HEADER =
            Pattern.compile("[^{]{0,16}\\{\\s*\"header\"\\s*:\\s*\\{\\s*\"creation_build\"");

    private UnsupportedFiles() {}

    /** By a file's first bytes, so that one which is past the limits gets the advice too. */
    static void refuse(byte[] start) {
        String text = new String(start, StandardCharsets.ISO_8859_1);
        Refusal.unless(
                !PHOTO.matcher(text).lookingAt(),
                "It is a HEIC or AVIF picture, which Highground cannot read. Export it as a JPEG, and open that.");
        Refusal.unless(
                !VIDEO.matcher(text).lookingAt(),
                "It is a video, and Highground shows still maps. "
                        + "Open the map’s still version, or export one frame as a PNG or JPEG.");
        Refusal.unless(!TMX.matcher(text).lookingAt(), TILED);
        Refusal.unless(!SAVE_HEADER.matcher(text).lookingAt(), DUNGEONDRAFT);
    }

    static void refuse(JsonPart record) {
        Refusal.unless(!(record.has("header") && record.has("world")), DUNGEONDRAFT);
        Refusal.unless(!(record.has("tilewidth") && record.has("layers")), TILED);
    }
}
