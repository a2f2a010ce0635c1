package highground.ui.map;

import highground.board.Backdrop;
import highground.pictures.Framing;
import highground.pictures.Picture;
import highground.pictures.PictureStore;
import highground.pictures.Pixels;
import highground.view.MapView;
import java.io.IOException;
import java.nio.IntBuffer;
import java.util.Optional;
import java.util.logging.Level;
import java.util.logging.Logger;
import javafx.animation.Animation;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Point2D;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelBuffer;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.stage.Window;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/**
 * The map's picture, beneath the ground. What is in view is drawn off the JavaFX thread into one image of the display's
 * own pixels, so a dragged token costs the same over any picture. A small copy of the whole fills in during a pan.
 */
final class PictureLayer implements MapLayer {
    private static final Logger LOG = Logger.getLogger(PictureLayer.class.getName());
    private static final Duration ZOOM_REST = Duration.millis(120);
    /** Display pixels drawn past each edge. With it a 4K screen still fits one texture. */
    private static final int MARGIN = 128;

    private static final double WHOLE_SIDE = 1_024;

    private final PictureStore pictures;
    private final ImageView whole = new ImageView();
    private final ImageView sharp = new ImageView();
    private final Group node = Outlines.sheet(whole, sharp);
    private final PauseTransition zoomRest = new PauseTransition(ZOOM_REST);
    private final ObservableValue<Boolean> onScreen = node.sceneProperty()
            .flatMap(Scene::windowProperty)
            .flatMap(Window::showingProperty)
            .orElse(false);
    private Viewport viewport = new Viewport(1, 0, 0, 0, 0, 1);
    private Optional<Backdrop> backdrop = Optional.empty();
    private Optional<Picture> picture = Optional.empty();
    private Optional<Framing> drawn = Optional.empty();
    private @Nullable Object job;
    private boolean watching;
    /** The tiles have come since the image was drawn. */
    private boolean stale;

    PictureLayer(PictureStore pictures) {
        this.pictures = pictures;
        zoomRest.setOnFinished(_ -> refresh());
        onScreen.addListener((_, _, _) -> refresh());
    }

    @Override
    public Node node() {
        return node;
    }

    @Override
    public void show(MapView view) {
        Optional<Backdrop> next = view.layout().board().backdrop();
        if (next.equals(backdrop)) {
            return;
        }
        if (!next.map(Backdrop::picture).equals(backdrop.map(Backdrop::picture))) {
            picture = next.map(Backdrop::picture).flatMap(pictures::picture);
            job = null;
            watching = false;
            drawn = Optional.empty();
            whole.setImage(null);
            sharp.setImage(null);
        }
        backdrop = next;
        place();
        refresh();
    }

    @Override
    public void look(Viewport next) {
        if (next.cellPixels() != viewport.cellPixels() && drawn.isPresent() && onScreen.getValue()) {
            zoomRest.playFromStart();
        }
        viewport = next;
        place();
        refresh();
    }

    @Override
    public void settle() {
        Optional<Framing> wanted = framing(0);
        if (picture.isPresent() && wanted.isPresent() && !covers(wanted.get())) {
            job = null;
            try {
                install(wanted.get(), image(picture.get().drawWithoutTiles(wanted.get())));
            } catch (IOException unusable) {
                giveUp(unusable);
            }
        }
    }

    /** Off screen nothing is drawn before {@link #settle}, so that a snapshot never depends on timing or starts a cut. */
    private void refresh() {
        Optional<Framing> visible = framing(0);
        if (picture.isEmpty()
                || visible.isEmpty()
                || job != null
                || !onScreen.getValue()
                || zoomRest.getStatus() == Animation.Status.RUNNING) {
            return;
        }
        Picture now = picture.get();
        if (!watching) {
            watching = true;
            now.cutting().start();
            now.cutting()
                    .whenDone(() -> Platform.runLater(() -> {
                        stale = true;
                        refresh();
                    }));
        }
        if (stale || !covers(visible.get())) {
            drawLater(now, framing(MARGIN).orElseThrow());
        }
    }

    private void drawLater(Picture now, Framing framing) {
        Object mine = new Object();
        Image known = whole.getImage();
        job = mine;
        stale = false;
        // Not the common pool, whose one thread on a small machine would keep the ground waiting behind a decoder.
        Thread.ofPlatform().daemon().name("Picture").start(() -> {
            try {
                Image overview = known != null ? known : image(now.draw(framing.whole(WHOLE_SIDE)));
                Image inView = image(now.draw(framing));
                finish(mine, () -> {
                    whole.setImage(overview);
                    install(framing, inView);
                    refresh();
                });
            } catch (IOException | OutOfMemoryError failure) {
                finish(mine, () -> giveUp(failure));
            }
        });
    }

    private void finish(Object mine, Runnable outcome) {
        Platform.runLater(() -> {
            if (mine.equals(job)) {
                job = null;
                outcome.run();
            }
        });
    }

    /** The map plays on over what has been drawn so far. The opening panel tells the GM why, from the cut's status. */
    private void giveUp(Throwable failure) {
        LOG.log(Level.FINE, "A map's picture cannot be drawn.", failure);
        picture = Optional.empty();
    }

    private static Image image(Pixels pixels) {
        return new WritableImage(new PixelBuffer<>(
                pixels.width(), pixels.height(), IntBuffer.wrap(pixels.argb()), PixelFormat.getIntArgbPreInstance()));
    }

    private void install(Framing framing, Image image) {
        drawn = Optional.of(framing);
        sharp.setImage(image);
        place();
    }

    /** The part of the picture that lies on the screen or within the margin, on whole pixels of the display. */
    private Optional<Framing> framing(int margin) {
        double scale = viewport.outputScale();
        return backdrop.filter(_ -> !viewport.isEmpty()).flatMap(placed -> {
            Point2D corner = viewport.toPane(placed.corner()).multiply(scale);
            double cell = viewport.cellPixels() * scale;
            return new Framing(
                            (int) Math.ceil(viewport.width() * scale),
                            (int) Math.ceil(viewport.height() * scale),
                            corner.getX(),
                            corner.getY(),
                            placed.columns() * cell,
                            placed.rows() * cell)
                    .trimmed(margin);
        });
    }

    private boolean covers(Framing wanted) {
        return drawn.filter(have -> have.covers(wanted)).isPresent();
    }

    private void place() {
        backdrop.ifPresent(placed -> {
            Point2D corner = viewport.toPane(placed.corner());
            double across = placed.columns() * viewport.cellPixels();
            double down = placed.rows() * viewport.cellPixels();
            put(whole, corner.getX(), corner.getY(), across, down);
            drawn.ifPresent(have -> put(
                    sharp,
                    corner.getX() - have.left() * across / have.across(),
                    corner.getY() - have.top() * down / have.down(),
                    have.width() * across / have.across(),
                    have.height() * down / have.down()));
            // Hidden beneath the other, it would still be scaled again for every frame of a drag.
            whole.setVisible(framing(0).filter(this::covers).isEmpty());
        });
    }

    private void put(ImageView view, double x, double y, double width, double height) {
        view.setX(clean(x));
        view.setY(clean(y));
        view.setFitWidth(clean(width));
        view.setFitHeight(clean(height));
    }

    /** Sheds rounding noise, which would turn a plain copy of pixels into a slow and blurry scaling. */
    private double clean(double length) {
        return Math.rint(length * viewport.outputScale() * 64) / 64 / viewport.outputScale();
    }
}
