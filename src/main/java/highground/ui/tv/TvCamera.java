package highground.ui.tv;

import highground.geometry.Block;
import highground.geometry.Segment;
import highground.ui.map.Camera;
import highground.ui.map.Viewport;
import highground.view.LiveView;
import highground.view.ScreenView;
import highground.view.map.MapView;
import highground.view.tv.TvDirector;
import highground.view.tv.TvSetup;
import java.util.Optional;
import javafx.animation.Transition;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/** Moves the TV's camera as its setup asks. */
final class TvCamera {
    private static final Duration GLIDE = Duration.millis(420);

    private final Camera camera;
    private Optional<TvDirector.Shot> followed = Optional.empty();
    private Optional<TvSetup.Frame> mirrored = Optional.empty();
    private Viewport mirroredOn = new Viewport(1, 0, 0, 0, 0, 1);
    private Block action = Block.EMPTY;
    private @Nullable Transition glide;

    TvCamera(Camera camera) {
        this.camera = camera;
    }

    /** @param trueCell the size of a cell at true scale, if that is on */
    void aim(
            TvSetup setup,
            Optional<Double> trueCell,
            Optional<TvSetup.Frame> tablet,
            ScreenView screen,
            LiveView live,
            boolean smoothly) {
        MapView view = screen.map();
        Viewport viewport = camera.viewport();
        if (viewport.isEmpty()) {
            return;
        }
        TvDirector director = new TvDirector(view.layout().board().block(), viewport.width(), viewport.height());
        Block actionBefore = action;
        action = TvDirector.action(view, live);
        Optional<TvDirector.Shot> roaming =
                trueCell.isEmpty() ? director.roaming(setup.aim(), screen, live, followed) : Optional.empty();
        if (roaming.isPresent()) {
            mirrored = Optional.empty();
            follow(roaming.get(), smoothly);
            return;
        }
        stop();
        followed = Optional.empty();
        if (trueCell.isEmpty() && setup.aim() == TvSetup.Aim.MIRROR && tablet.isPresent()) {
            if (!tablet.equals(mirrored)
                    || viewport.width() != mirroredOn.width()
                    || viewport.height() != mirroredOn.height()) {
                mirrored = tablet;
                mirroredOn = viewport;
                cut(director.framing(tablet.get()));
            } else if (!action.equals(actionBefore) && !action.isEmpty() && live.equals(LiveView.NONE)) {
                // The tablet's own jumps are not mirrored, as they may be to a hidden figure.
                camera.bringIntoView(action);
            }
            return;
        }
        mirrored = Optional.empty();
        if (trueCell.isPresent()) {
            cut(director.trueScale(setup.frame(), trueCell.get()));
        } else if (setup.aim() == TvSetup.Aim.FRAME) {
            cut(setup.frame().map(director::framing).orElseGet(director::whole));
        } else {
            camera.fit();
        }
    }

    /** The next aim starts afresh, wherever the last one left the camera. */
    void forget() {
        followed = Optional.empty();
        mirrored = Optional.empty();
    }

    private void follow(TvDirector.Shot shot, boolean smoothly) {
        if (smoothly && followed.equals(Optional.of(shot))) {
            return;
        }
        followed = Optional.of(shot);
        stop();
        if (!smoothly) {
            cut(shot);
            return;
        }
        Segment way = new Segment(camera.center(), shot.center());
        double pixels = camera.cellPixels();
        glide = new Transition() {
            {
                setCycleDuration(GLIDE);
            }

            @Override
            protected void interpolate(double fraction) {
                cut(
                        fraction >= 1
                                ? shot
                                : new TvDirector.Shot(
                                        way.at(fraction), pixels + (shot.cellPixels() - pixels) * fraction));
            }
        };
        glide.play();
    }

    private void cut(TvDirector.Shot shot) {
        camera.lookAt(shot.center(), shot.cellPixels());
    }

    private void stop() {
        if (glide != null) {
            glide.stop();
            glide = null;
        }
    }
}
