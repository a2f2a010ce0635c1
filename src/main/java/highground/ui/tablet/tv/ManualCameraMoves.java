package highground.ui.tablet.tv;

import highground.geometry.Point;
import highground.ui.map.Camera;
import highground.ui.map.Viewport;
import highground.view.tv.TvSetup;
import java.util.Optional;
import java.util.function.Consumer;

/** Reports where the user has moved the tablet's camera. Automatic jumps are left out, since they may go to a hidden figure. */
final class ManualCameraMoves {
    private final Camera camera;
    private final Consumer<TvSetup.Frame> listener;
    private Optional<Spot> jumpedTo = Optional.empty();

    private record Spot(Point center, double cellPixels) {}

    private ManualCameraMoves(Camera camera, Consumer<TvSetup.Frame> listener) {
        this.camera = camera;
        this.listener = listener;
    }

    static void watch(Camera camera, Consumer<TvSetup.Frame> listener) {
        camera.viewportProperty().subscribe(new ManualCameraMoves(camera, listener)::moved);
    }

    private void moved(Viewport viewport) {
        Optional<Spot> now = Optional.of(new Spot(camera.center(), camera.cellPixels()));
        if (camera.isMovingByItself()) {
            jumpedTo = now;
        } else if (!viewport.isEmpty() && !now.equals(jumpedTo)) {
            // A bar that opens after a jump changes the viewport too, but leaves the camera on that spot.
            jumpedTo = Optional.empty();
            listener.accept(viewport.frame());
        }
    }
}
