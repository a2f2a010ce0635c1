package highground.ui.tablet.play;

import highground.combat.Allowance;
import highground.geometry.Point;
import highground.ui.tablet.parts.Panel;
import java.util.Optional;

/** What the map's gestures need of the screen round it. */
public interface Surroundings {
    Optional<Panel> panel();

    Optional<Panel> bar();

    /** Closes the side panel, unless it is one that stays during play. */
    void dismissPanel();

    void openFigure(String id);

    /** The allowance as it would stand after the drop; nothing when the drag is over. */
    void showRunningTotal(String id, Optional<Allowance> allowance);

    void ping(Point at);

    void learned(Lesson lesson);

    /** The gestures that a first launch teaches. */
    enum Lesson {
        DRAG,
        TAP,
        HOLD
    }
}
