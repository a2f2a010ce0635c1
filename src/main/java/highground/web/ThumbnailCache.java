package highground.web;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import highground.pictures.PictureStore;
import highground.pictures.PixelFiles;
import highground.pictures.Thumbnail;
import java.io.IOException;

/** Portraits, handouts and the curtain's picture, shrunk for a device. */
final class ThumbnailCache {
    private static final int PORTRAIT = 160;
    private static final int LARGE = 900;
    private static final int MOST_KEPT = 48;

    private final PictureStore pictures;
    private final Cache<String, byte[]> kept =
            Caffeine.newBuilder().maximumSize(MOST_KEPT).build();

    ThumbnailCache(PictureStore pictures) {
        this.pictures = pictures;
    }

    /** One at a time, since each decoding may take much memory. */
    synchronized byte[] jpeg(String name, boolean large) {
        return kept.get(name + large, _ -> {
            try {
                return PixelFiles.jpeg(
                        Thumbnail.of(
                                        pictures.file(name).orElseThrow(HttpError::notFound),
                                        large ? LARGE : PORTRAIT,
                                        () -> false)
                                .visibleOnBlack(),
                        0.84f);
            } catch (IOException _) {
                throw HttpError.notFound();
            }
        });
    }
}
