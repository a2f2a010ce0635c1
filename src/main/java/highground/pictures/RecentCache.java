package highground.pictures;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;

/**
 * A cache that keeps what was used last. Caffeine's own limit keeps what was used most often, and so turns away the
 * tiles of any place that the camera has only just come to.
 */
public final class RecentCache<K, V> {
    private final Cache<K, V> cache = Caffeine.newBuilder()
            .executor(Runnable::run)
            .expireAfterAccess(Duration.ofMinutes(20))
            .build();
    private final long most;
    private final ToIntFunction<V> weight;

    public RecentCache(long most, ToIntFunction<V> weight) {
        this.most = most;
        this.weight = weight;
    }

    /** For decoded pixels, by their file. */
    public static RecentCache<Path, Pixels> ofPixels(long bytes) {
        return new RecentCache<>(bytes, pixels -> 4 * pixels.argb().length);
    }

    public Optional<V> find(K key) {
        return Optional.ofNullable(cache.getIfPresent(key));
    }

    public void put(K key, V value) {
        update(key, _ -> Optional.of(value));
    }

    /** Others who update the same key wait, and are given the result. */
    public Optional<V> update(K key, Function<Optional<V>, Optional<V>> change) {
        Optional<V> before = find(key);
        Optional<V> after = Optional.ofNullable(cache.asMap()
                .compute(key, (_, old) -> change.apply(Optional.ofNullable(old)).orElse(null)));
        if (!after.equals(before)) {
            trim();
        }
        return after;
    }

    private void trim() {
        Map<K, V> newestFirst = cache.policy().expireAfterAccess().orElseThrow().youngest(Integer.MAX_VALUE);
        long total = 0;
        for (Map.Entry<K, V> entry : newestFirst.entrySet()) {
            total += weight.applyAsInt(entry.getValue());
            if (total > most) {
                cache.invalidate(entry.getKey());
            }
        }
    }

    public void removeIf(Predicate<K> unwanted) {
        cache.asMap().keySet().removeIf(unwanted);
    }
}
