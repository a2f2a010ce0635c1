package highground.pictures;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.nio.file.Path;

/** Makes caches of decoded pixels, by their file. */
public final class PixelCaches {
    private PixelCaches() {}

    public static Cache<Path, Pixels> of(long bytes) {
        return Caffeine.newBuilder()
                .executor(Runnable::run)
                .maximumWeight(bytes)
                .weigher((Path _, Pixels pixels) -> 4 * pixels.argb().length)
                .build();
    }
}
