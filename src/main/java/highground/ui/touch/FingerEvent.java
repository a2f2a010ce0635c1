package highground.ui.touch;

import javafx.event.Event;
import javafx.event.EventType;
import javafx.geometry.Point2D;

/**
 * What a finger or the mouse does, told once and when it happens, to the node that it landed on. Mouse events cannot
 * say that: Windows holds a finger's mouse press back until it lifts or drags. Sent by {@link Touches}.
 */
public final class FingerEvent extends Event {
    public static final EventType<FingerEvent> LANDED = new EventType<>(Event.ANY, "FINGER_LANDED");
    public static final EventType<FingerEvent> MOVED = new EventType<>(Event.ANY, "FINGER_MOVED");
    public static final EventType<FingerEvent> LIFTED = new EventType<>(Event.ANY, "FINGER_LIFTED");

    private final Point2D travel;
    private final boolean primary;

    FingerEvent(EventType<FingerEvent> type, Point2D travel, boolean primary) {
        super(type);
        this.travel = travel;
        this.primary = primary;
    }

    /** From where it landed to where it is, in scene pixels. */
    public Point2D travel() {
        return travel;
    }

    /** False for a mouse's other buttons. */
    public boolean isPrimary() {
        return primary;
    }
}
