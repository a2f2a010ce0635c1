package highground.pictures;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Optional;
import java.util.SequencedMap;

/** The previews and tiles that were used last, up to a size. Both screens draw from the one in their store. */
final class PixelCache {
    private long capacity;
    private final SequencedMap<Path, Pixels> kept = new LinkedHashMap<>(16, 0.75f, true);
    private long size;

    PixelCache(long bytes) {
        capacity = bytes;
    }

    synchronized void growTo(long bytes) {
        capacity = Math.max(capacity, bytes);
    }

    synchronized Optional<Pixels> find(Path file) {
        return Optional.ofNullable(kept.get(file));
    }

    synchronized Pixels keep(Path file, Pixels pixels) {
        Pixels old = kept.put(file, pixels);
        size += bytes(pixels) - (old == null ? 0 : bytes(old));
        while (size > capacity) {
            size -= bytes(kept.pollFirstEntry().getValue());
        }
        return pixels;
    }

    synchronized void dropAllIn(Path folder) {
        kept.keySet().removeIf(file -> file.startsWith(folder));
        size = kept.values().stream().mapToLong(PixelCache::bytes).sum();
    }

    private static long bytes(Pixels pixels) {
        return 4L * pixels.argb().length;
    }
}
