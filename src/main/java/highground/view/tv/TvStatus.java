package highground.view.tv;

import java.util.List;
import java.util.Optional;

/**
 * What the TV is doing, for the tablet to tell.
 *
 * @param screens the displays other than the tablet's
 * @param display the id of the one whose settings count now
 * @param frame the part of the map that it shows
 */
public record TvStatus(State state, List<Screen> screens, String display, Optional<TvSetup.Frame> frame) {
    public static final TvStatus OFF = new TvStatus(State.OFF, List.of(), TvSetup.WINDOW, Optional.empty());

    public enum State {
        OFF,
        SHOWING,
        /** On, but its display is not plugged in. */
        WAITING,
        /** Black, because something could not be drawn. */
        FAILED
    }

    /** A display. Its id is the same each time that it is plugged in. */
    public record Screen(String id, String label) {}
}
