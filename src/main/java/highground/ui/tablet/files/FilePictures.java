package highground.ui.tablet.files;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import highground.importers.picture.MapThumbnail;
import highground.ui.map.Thumbnails;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.scene.image.Image;

/** Makes the rows' thumbnails in the background: one at a time, as each may take much memory. For the UI thread. */
final class FilePictures {
    /** Enough for a row's picture on a dense screen. */
    private static final int SIDE = 120;

    private static final int KEPT = 120;

    private final Cache<Listing.Entry, Optional<Image>> made =
            Caffeine.newBuilder().maximumSize(KEPT).build();
    private final SequencedMap<Listing.Entry, Wish> waiting = new LinkedHashMap<>();
    private boolean working;

    private record Wish(Consumer<Image> show, AtomicBoolean dropped) {}

    void want(Listing.Entry entry, Consumer<Image> show) {
        Optional<Image> known = made.getIfPresent(entry);
        if (known != null) {
            known.ifPresent(show);
        } else if (entry.type().mayHoldPicture()) {
            waiting.put(entry, new Wish(show, new AtomicBoolean()));
            makeNext();
        }
    }

    /** Its row has left the screen. Stops the decoder, if that has begun. */
    void drop(Listing.Entry entry) {
        Wish wish = waiting.remove(entry);
        if (wish != null) {
            wish.dropped().set(true);
        }
    }

    private void makeNext() {
        if (working || waiting.isEmpty()) {
            return;
        }
        working = true;
        Map.Entry<Listing.Entry, Wish> next = waiting.firstEntry();
        Listing.Entry entry = next.getKey();
        Wish wish = next.getValue();
        Thread.ofPlatform()
                .daemon()
                .name("Thumbnails")
                .priority(Thread.MIN_PRIORITY)
                .start(() -> {
                    Optional<Image> image = MapThumbnail.of(entry.path(), SIDE, wish.dropped()::get)
                            .map(Thumbnails::of);
                    Platform.runLater(() -> finish(entry, wish, image));
                });
    }

    private void finish(Listing.Entry entry, Wish wish, Optional<Image> image) {
        if (!wish.dropped().get()) {
            waiting.remove(entry);
            made.put(entry, image);
            image.ifPresent(wish.show());
        }
        working = false;
        makeNext();
    }
}
