package highground.ui.map.input;

import java.util.Optional;
import java.util.function.Supplier;
import javafx.geometry.Point2D;
import javafx.scene.robot.Robot;

/**
 * Finds the last move of a drag where no event told of it. On Linux one that is made during a slow frame is lost, and
 * the token would rest, and set a waypoint, short of the pointer.
 */
final class MousePoller {
    private static final long QUIET_MILLIS = 100;

    private final Supplier<Point2D> pointer;
    private Optional<Point2D> pressedAt = Optional.empty();
    private Optional<Point2D> reported = Optional.empty();
    private long reportedAt;

    /** @param pointer asks the system where on the screen the pointer is */
    MousePoller(Supplier<Point2D> pointer) {
        this.pointer = pointer;
    }

    /** Elsewhere no move is lost, and asking for the pointer may need the user's leave. */
    static MousePoller forThisSystem() {
        boolean linux = System.getProperty("os.name", "").equals("Linux");
        return new MousePoller(() -> linux ? new Robot().getMousePosition() : Point2D.ZERO);
    }

    void pressed() {
        pressedAt = Optional.of(pointer.get());
        reported = Optional.empty();
    }

    void dragged(Point2D onScreen, long now) {
        reported = Optional.of(onScreen);
        reportedAt = now;
    }

    void released() {
        reported = Optional.empty();
    }

    Optional<Point2D> lostMove(long now) {
        if (reported.isEmpty() || now - reportedAt < QUIET_MILLIS) {
            return Optional.empty();
        }
        Point2D real = pointer.get();
        // A pointer that has not stirred since the press is not the one that drags.
        boolean lost = real.distance(reported.get()) > 2 && !pressedAt.equals(Optional.of(real));
        reportedAt = now;
        if (lost) {
            reported = Optional.of(real);
        }
        return lost ? reported : Optional.empty();
    }
}
