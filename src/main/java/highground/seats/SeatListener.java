package highground.seats;

import highground.geometry.Point;
import highground.view.LogLine;
import java.util.List;
import java.util.Optional;

/** A seat's screen, as a listener. It is told what has changed, on the table's thread, and asks its {@link SeatController} for the views. */
public interface SeatListener {
    /** Every view may have changed. The lines are what to act out; undo and redo have none. */
    default void tableChanged(List<LogLine> happened) {}

    /** The table is as it was, but the screen shows another floor of it, or someone more. */
    default void viewChanged() {
        tableChanged(List.of());
    }

    /** A spectator has no controls, and is told nothing. */
    default void controlsChanged() {}

    default void liveChanged() {}

    /** One sentence for whoever sits there, which may belong to a point of the map. */
    default void tell(String sentence, Optional<Point> at) {}

    default void pinged(Point at) {}

    /** For a seat that has no screen. */
    SeatListener NONE = new SeatListener() {};
}
