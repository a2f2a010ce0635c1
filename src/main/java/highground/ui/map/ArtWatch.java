package highground.ui.map;

import highground.board.Backdrop;
import highground.paint.Art;
import highground.pictures.Picture;
import highground.pictures.PictureStore;
import java.io.IOException;
import java.util.Optional;
import java.util.logging.Level;
import java.util.logging.Logger;
import javafx.application.Platform;

/** Follows a map's picture from nothing to its preview to its tiles, so that the ground never waits for a decoder. */
final class ArtWatch {
    private static final Logger LOG = Logger.getLogger(ArtWatch.class.getName());

    private final PictureStore pictures;
    private final Runnable improved;
    private Optional<Backdrop> place = Optional.empty();
    private Optional<Picture> picture = Optional.empty();
    private Optional<Art.Source> source = Optional.empty();
    private boolean started;

    ArtWatch(PictureStore pictures, Runnable improved) {
        this.pictures = pictures;
        this.improved = improved;
    }

    void follow(Optional<Backdrop> next) {
        if (!next.map(Backdrop::picture).equals(place.map(Backdrop::picture))) {
            picture = next.map(Backdrop::picture).flatMap(pictures::picture);
            source = Optional.empty();
            started = false;
        }
        place = next;
    }

    /** What can be drawn without a long wait. */
    Optional<Art> ready() {
        return source.flatMap(this::from);
    }

    Optional<Art> from(Art.Source wanted) {
        return picture.flatMap(now -> place.map(placed -> new Art(now, placed, wanted)));
    }

    void start() {
        if (started || picture.isEmpty()) {
            return;
        }
        started = true;
        Picture now = picture.get();
        now.cutting().start();
        // Not the common pool, whose one thread on a small machine would keep the ground waiting behind a decoder.
        Thread.ofPlatform().daemon().name("Picture").start(() -> {
            try {
                now.prepare();
                now.cutting().whenDone(() -> reached(now, Art.Source.TILES));
                reached(now, Art.Source.PREVIEW);
            } catch (IOException | OutOfMemoryError failure) {
                LOG.log(Level.FINE, "A map's picture cannot be drawn.", failure);
            }
        });
    }

    private void reached(Picture which, Art.Source next) {
        Platform.runLater(() -> {
            if (picture.equals(Optional.of(which)) && !source.equals(Optional.of(Art.Source.TILES))) {
                source = Optional.of(next);
                improved.run();
            }
        });
    }
}
