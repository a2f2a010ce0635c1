package highground.web;

import highground.pictures.Miniature;
import highground.pictures.PictureStore;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.SequencedMap;

/** Portraits, handouts and the curtain's picture, shrunk for a device. */
final class Prints {
    private static final int PORTRAIT = 160;
    private static final int LARGE = 900;
    private static final int MOST_KEPT = 48;

    private final PictureStore pictures;
    private final SequencedMap<String, byte[]> kept = new LinkedHashMap<>(16, 0.75f, true);

    Prints(PictureStore pictures) {
        this.pictures = pictures;
    }

    /** One at a time, since each decoding may take much memory. */
    synchronized byte[] jpeg(String name, boolean large) {
        byte[] jpeg = kept.computeIfAbsent(name + large, _ -> {
            try {
                return Encoded.jpeg(Miniature.of(
                        pictures.file(name).orElseThrow(Denial::notFound), large ? LARGE : PORTRAIT, () -> false));
            } catch (IOException _) {
                throw Denial.notFound();
            }
        });
        if (kept.size() > MOST_KEPT) {
            kept.pollFirstEntry();
        }
        return jpeg;
    }
}
