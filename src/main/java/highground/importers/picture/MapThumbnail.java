package highground.importers.picture;

import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import highground.pictures.Pixels;
import highground.pictures.Thumbnail;
import highground.pictures.decoding.PictureFormat;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/** A first look at a file that has not been opened: the picture that it is, or that a Universal VTT file holds. */
public final class MapThumbnail {
    /** The picture inside is held as text, several times over. */
    private static final long LARGEST_TEXT = Math.min(Runtime.getRuntime().maxMemory() / 16, 80_000_000);

    private MapThumbnail() {}

    /** Empty whatever is wrong, and when cancelled. The reason is told if the file is opened. */
    public static Optional<Pixels> of(Path file, int side, BooleanSupplier cancelled) {
        try {
            if (PictureFormat.of(file).isPresent()) {
                return Optional.of(Thumbnail.of(file, side, cancelled));
            }
            return Files.size(file) <= LARGEST_TEXT ? inside(file, side, cancelled) : Optional.empty();
        } catch (IOException | RuntimeException | OutOfMemoryError _) {
            return Optional.empty();
        }
    }

    private static Optional<Pixels> inside(Path file, int side, BooleanSupplier cancelled) throws IOException {
        Path copy = Files.createTempFile("highground-", ".tmp");
        try {
            Files.write(copy, embedded(file));
            return Optional.of(Thumbnail.of(copy, side, cancelled));
        } finally {
            Files.deleteIfExists(copy);
        }
    }

    private static byte[] embedded(Path file) throws IOException {
        try (JsonReader reader = new JsonReader(Files.newBufferedReader(file))) {
            reader.setStrictness(Strictness.LENIENT);
            reader.beginObject();
            while (!reader.nextName().equals("image")) {
                reader.skipValue();
            }
            String image = reader.nextString();
            return Base64.getMimeDecoder().decode(image.substring(image.indexOf(',') + 1));
        }
    }
}
