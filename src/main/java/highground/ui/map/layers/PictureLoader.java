package highground.ui.map.layers;

import highground.board.Backdrop;
import highground.paint.ground.MapPicture;
import highground.pictures.Picture;
import highground.pictures.PictureStore;
import java.io.IOException;
import java.util.Optional;
import java.util.logging.Level;
import java.util.logging.Logger;
import javafx.application.Platform;

/** Follows a map's picture from nothing to its preview to its tiles, so that the ground never waits for a decoder. */
final class PictureLoader {
    private static final Logger LOG = Logger.getLogger(PictureLoader.class.getName());

    private final PictureStore pictures;
    private final Runnable improved;
    private Optional<Backdrop> place = Optional.empty();
    private Optional<Picture> picture = Optional.empty();
    private Optional<MapPicture.Source> source = Optional.empty();
    private boolean started;
    private boolean undecodable;

    PictureLoader(PictureStore pictures, Runnable improved) {
        this.pictures = pictures;
        this.improved = improved;
    }

    void follow(Optional<Backdrop> next) {
        // A picture that was mended keeps its name, but is another object.
        Optional<Picture> stored = next.map(Backdrop::picture).flatMap(pictures::picture);
        if (!next.map(Backdrop::picture).equals(place.map(Backdrop::picture))
                || (stored.isPresent() && !stored.equals(picture))) {
            picture = stored;
            source = Optional.empty();
            started = false;
            undecodable = false;
        }
        place = next;
    }

    boolean isLost() {
        return place.isPresent() && (picture.isEmpty() || undecodable);
    }

    /** What can be drawn without a long wait. */
    Optional<MapPicture> ready() {
        return source.flatMap(this::from);
    }

    Optional<MapPicture> from(MapPicture.Source wanted) {
        return picture.flatMap(now -> place.map(placed -> new MapPicture(now, placed, wanted)));
    }

    void start() {
        if (started || picture.isEmpty()) {
            return;
        }
        started = true;
        Picture now = picture.get();
        now.job().start();
        // Not the common pool, whose one thread on a small machine would keep the ground waiting behind a decoder.
        Thread.ofPlatform().daemon().name("Picture").start(() -> {
            try {
                now.prepare();
                now.job().whenDone(() -> reached(now, MapPicture.Source.TILES));
                reached(now, MapPicture.Source.PREVIEW);
            } catch (IOException | OutOfMemoryError failure) {
                LOG.log(Level.FINE, "A map's picture cannot be drawn.", failure);
                failed(now);
            }
        });
    }

    private void reached(Picture which, MapPicture.Source next) {
        Platform.runLater(() -> {
            if (picture.equals(Optional.of(which)) && !source.equals(Optional.of(MapPicture.Source.TILES))) {
                source = Optional.of(next);
                improved.run();
            }
        });
    }

    private void failed(Picture which) {
        Platform.runLater(() -> {
            if (picture.equals(Optional.of(which))) {
                undecodable = true;
                improved.run();
            }
        });
    }
}
