package highground.ui.touch;

import java.util.Optional;
import java.util.function.LongSupplier;
import javafx.event.Event;
import javafx.event.EventDispatcher;
import javafx.event.EventTarget;
import javafx.event.EventType;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.TouchEvent;
import javafx.scene.input.TouchPoint;
import org.jspecify.annotations.Nullable;

/**
 * Watches the finger in a scene, and tells of it in {@link FingerEvent}s. Nothing that has just appeared under it gets
 * its second tap, or the mouse press that Windows sends only as it lifts.
 */
public final class Touches {
    /** From the first tap's lift to the second's landing. */
    private static final long DOUBLE_TAP_MILLIS = 500;

    private static final int MOUSE = -1;

    private final Scene scene;
    private LongSupplier clock = new SteadyClock();

    /** The latest, whether it is still down or not. */
    private @Nullable Contact contact;

    /** The latest that counted, if it was a tap. One that was dropped does not prolong the wait. */
    private @Nullable Tap tap;

    private boolean droppingMouse;

    private record Tap(TouchSnapshot vicinity, long liftedAt) {}

    private static final class Contact {
        final int id;
        final EventTarget target;
        final TouchSnapshot touchSnapshot;
        final boolean primary;
        final boolean dropped;
        boolean down = true;
        boolean owesPress;
        boolean spent;

        Contact(int id, EventTarget target, TouchSnapshot touchSnapshot, boolean primary, boolean dropped) {
            this.id = id;
            this.target = target;
            this.touchSnapshot = touchSnapshot;
            this.primary = primary;
            this.dropped = dropped;
            owesPress = id != MOUSE;
        }

        void tell(EventType<FingerEvent> type, Point2D at) {
            if (!dropped) {
                Event.fireEvent(target, new FingerEvent(type, at.subtract(touchSnapshot.center()), primary));
            }
        }
    }

    private Touches(Scene scene) {
        this.scene = scene;
    }

    public static void serve(Scene scene) {
        Touches touches = new Touches(scene);
        scene.getProperties().put(Touches.class, touches);
        EventDispatcher usual = scene.getEventDispatcher();
        scene.setEventDispatcher((event, tail) -> {
            if (touches.drops(event)) {
                return null;
            }
            Event rest = usual.dispatchEvent(event, tail);
            touches.layOutIfRebuilt(event);
            return rest;
        });
    }

    /** Says that this node, and all in it, now means something else, though it may look the same. */
    public static void renewed(Node node) {
        of(node.getScene()).map(touches -> touches.contact).ifPresent(contact -> contact.touchSnapshot.renew(node));
        of(node.getScene())
                .map(touches -> touches.tap)
                .ifPresent(tap -> tap.vicinity().renew(node));
    }

    /** Times this scene's double taps and holds by another clock, in milliseconds. */
    public static void setClock(Scene scene, LongSupplier clock) {
        of(scene).orElseThrow().clock = clock;
    }

    static Optional<Touches> of(@Nullable Scene scene) {
        return Optional.ofNullable(scene)
                .map(served -> (Touches) served.getProperties().get(Touches.class));
    }

    long now() {
        return clock.getAsLong();
    }

    /** The finger has done its work by holding, so a mouse press that is still to come is no tap. */
    void spend() {
        if (contact != null) {
            contact.spent = true;
        }
    }

    private boolean drops(Event event) {
        return switch (event) {
            case TouchEvent touch -> dropsTouch(touch);
            case MouseEvent mouse -> dropsMouse(mouse);
            default -> false;
        };
    }

    private boolean dropsTouch(TouchEvent event) {
        TouchPoint touch = event.getTouchPoint();
        Point2D at = new Point2D(touch.getSceneX(), touch.getSceneY());
        Contact last = contact;
        // Only the first finger on the glass works the controls.
        if (touch.getState() == TouchPoint.State.PRESSED && event.getTouchCount() == 1) {
            return land(touch.getId(), event.getTarget(), at, true).dropped;
        }
        if (last == null || !last.down || last.id != touch.getId()) {
            return false;
        }
        switch (touch.getState()) {
            case MOVED -> last.tell(FingerEvent.MOVED, at);
            case RELEASED -> lift(last, at);
            case PRESSED, STATIONARY -> {}
        }
        return last.dropped;
    }

    private boolean dropsMouse(MouseEvent event) {
        EventType<? extends MouseEvent> type = event.getEventType();
        Point2D at = new Point2D(event.getSceneX(), event.getSceneY());
        Contact last = contact;
        Contact mouse = last != null && last.down && last.id == MOUSE ? last : null;
        if (type.equals(MouseEvent.MOUSE_PRESSED)) {
            if (event.isSynthesized() && last != null && last.owesPress) {
                last.owesPress = false;
                droppingMouse =
                        last.dropped || last.spent || last.touchSnapshot.hasChangedAt(last.touchSnapshot.center());
            } else {
                if (mouse != null) {
                    // Another button joins in, or a release was lost.
                    mouse.tell(FingerEvent.LIFTED, at);
                }
                droppingMouse = land(MOUSE, event.getTarget(), at, event.getButton() == MouseButton.PRIMARY).dropped;
            }
        } else if (type.equals(MouseEvent.MOUSE_DRAGGED)) {
            if (mouse != null) {
                mouse.tell(FingerEvent.MOVED, at);
            }
        } else if (type.equals(MouseEvent.MOUSE_RELEASED)) {
            if (mouse != null) {
                lift(mouse, at);
            }
        } else if (!type.equals(MouseEvent.MOUSE_CLICKED)) {
            return false;
        }
        return droppingMouse;
    }

    private Contact land(int id, EventTarget target, Point2D at, boolean primary) {
        boolean dropped = tap != null
                && now() - tap.liftedAt() < DOUBLE_TAP_MILLIS
                && tap.vicinity().hasChangedAt(at);
        if (!dropped) {
            tap = null;
        }
        Contact landed = new Contact(id, target, new TouchSnapshot(scene, at), primary, dropped);
        contact = landed;
        landed.tell(FingerEvent.LANDED, at);
        return landed;
    }

    private void lift(Contact lifted, Point2D at) {
        lifted.down = false;
        if (!lifted.dropped && at.distance(lifted.touchSnapshot.center()) <= TouchSnapshot.REACH) {
            tap = new Tap(lifted.touchSnapshot, now());
        }
        lifted.tell(FingerEvent.LIFTED, at);
    }

    /** New buttons have no size until the next frame, and on a slow machine the next tap comes before that. */
    private void layOutIfRebuilt(Event event) {
        if (event.getEventType().equals(MouseEvent.MOUSE_RELEASED)
                && event.getTarget() instanceof Node tapped
                && tapped.getScene() == null) {
            scene.getRoot().applyCss();
            scene.getRoot().layout();
        }
    }
}
