package highground.ui.map.input;

import highground.ui.map.MapPane;
import highground.ui.touch.SteadyClock;
import javafx.animation.AnimationTimer;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Point2D;
import javafx.scene.Scene;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.input.TouchEvent;
import javafx.scene.input.TouchPoint;
import javafx.scene.input.ZoomEvent;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** The one way in for touch, mouse and wheel. A finger that also arrives as a mouse and as a scroll counts once. */
public final class MapInput {
    private static final int MOUSE = -1;
    private static final double ZOOM_PER_WHEEL_PIXEL = 0.004;

    private final MapPane pane;
    private final Gestures gestures;
    private final SteadyClock time = new SteadyClock();
    private final MousePoller mouse = MousePoller.forThisSystem();
    private final ObservableValue<Boolean> focused;
    private final AnimationTimer clock = new AnimationTimer() {
        @Override
        public void handle(long nanos) {
            mouse.lostMove(now())
                    .map(pane::screenToLocal)
                    .map(pane::localToScene)
                    .ifPresent(at -> gestures.move(MOUSE, at, now()));
            gestures.tick(now());
            updateTimer();
        }
    };

    /** Some screens send only the mouse events made from a finger, so those count until a real touch is seen. */
    private boolean touchSeen;

    private MouseButton button = MouseButton.NONE;

    public MapInput(MapPane pane, MapIntents intents) {
        this.pane = pane;
        gestures = new Gestures(pane.surface(), intents);
        pane.addEventHandler(TouchEvent.ANY, this::touched);
        pane.addEventHandler(MouseEvent.ANY, this::moused);
        pane.addEventHandler(ScrollEvent.SCROLL, event -> {
            if (!event.isDirect() && !event.isInertia()) {
                pane.camera()
                        .zoomAbout(
                                Math.exp(Math.clamp(event.getDeltaY(), -120, 120) * ZOOM_PER_WHEEL_PIXEL),
                                event.getX(),
                                event.getY());
            }
            event.consume();
        });
        pane.addEventHandler(ZoomEvent.ZOOM, event -> {
            // A trackpad's pinch; on glass the touches themselves are used.
            if (!event.isDirect() && !event.isInertia() && event.getZoomFactor() > 0) {
                pane.camera().zoomAbout(event.getZoomFactor(), event.getX(), event.getY());
            }
            event.consume();
        });
        focused = pane.sceneProperty()
                .flatMap(Scene::windowProperty)
                .flatMap(Window::focusedProperty)
                .orElse(false);
        focused.addListener((_, _, has) -> {
            if (!has) {
                cancel();
            }
        });
    }

    /** Gives one finger's strokes to a tool, or with none, back to the usual gestures. */
    public void use(@Nullable StrokeTool tool) {
        gestures.use(tool);
    }

    /** Ends any gesture with no effect. */
    public void cancel() {
        gestures.cancel();
        updateTimer();
    }

    private void touched(TouchEvent event) {
        if (!touchSeen) {
            touchSeen = true;
            gestures.cancel();
        }
        TouchPoint touch = event.getTouchPoint();
        Point2D at = new Point2D(touch.getSceneX(), touch.getSceneY());
        switch (touch.getState()) {
            case PRESSED -> gestures.down(touch.getId(), at, now());
            case MOVED -> gestures.move(touch.getId(), at, now());
            case RELEASED -> gestures.up(touch.getId(), at, now());
            case STATIONARY -> {}
        }
        updateTimer();
        event.consume();
    }

    private void moused(MouseEvent event) {
        if (event.isSynthesized() && touchSeen) {
            return;
        }
        Point2D at = new Point2D(event.getSceneX(), event.getSceneY());
        if (event.getEventType().equals(MouseEvent.MOUSE_PRESSED)) {
            button = event.getButton();
            mouse.pressed();
            pane.requestFocus();
            if (button == MouseButton.PRIMARY) {
                gestures.down(MOUSE, at, now());
            } else {
                // Another button calls a drag off, and then pans.
                gestures.cancel();
                gestures.downToPan(MOUSE, at);
            }
        } else if (event.getEventType().equals(MouseEvent.MOUSE_DRAGGED)) {
            if (!event.isSynthesized()) {
                mouse.dragged(new Point2D(event.getScreenX(), event.getScreenY()), now());
            }
            gestures.move(MOUSE, at, now());
        } else if (event.getEventType().equals(MouseEvent.MOUSE_RELEASED) && event.getButton() == button) {
            mouse.released();
            gestures.up(MOUSE, at, now());
        }
        updateTimer();
    }

    /** The clock runs only under a finger, so an untouched map draws no frames. */
    private void updateTimer() {
        if (gestures.needsTicks()) {
            clock.start();
        } else {
            clock.stop();
        }
    }

    private long now() {
        return time.getAsLong();
    }
}
