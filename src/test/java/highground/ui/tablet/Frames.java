package highground.ui.tablet;

import com.sun.javafx.tk.Toolkit;
import com.sun.scenario.animation.AbstractPrimaryTimer;

/** Moves every animation on by hand, whatever the machine's speed. For the UI thread. */
final class Frames {
    private Frames() {}

    /** The frame that is due now. */
    static void next() {
        pulse(0);
    }

    static void skipASecond() {
        pulse(1_000_000_000);
    }

    private static void pulse(long nanosAhead) {
        AbstractPrimaryTimer timer = Toolkit.getToolkit().getPrimaryTimer();
        try {
            Finger.open(AbstractPrimaryTimer.class, "timePulseImpl", long.class)
                    .invoke(timer, timer.nanos() + nanosAhead);
        } catch (ReflectiveOperationException failure) {
            throw new LinkageError("The animation timer has changed", failure);
        }
    }
}
