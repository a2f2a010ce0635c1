package highground.ui.touch;

import java.util.function.LongSupplier;
import javafx.animation.AnimationTimer;

/**
 * Milliseconds without the app's own stalls. Events carry no time, so one that waited behind a slow frame would seem
 * late: a tap would be a hold, and a double tap two taps. It rests a second after it was last read.
 */
public final class SteadyClock extends AnimationTimer implements LongSupplier {
    private static final long LONGEST_FRAME = 60;
    private static final long RESTS_AFTER = 1000;

    private long lastFrame;
    private long counted;
    private long restsAt;

    @Override
    public long getAsLong() {
        restsAt = counted + RESTS_AFTER;
        start();
        return counted;
    }

    @Override
    public void handle(long nanos) {
        long millis = nanos / 1_000_000;
        counted += Math.clamp(millis - lastFrame, 0, LONGEST_FRAME);
        lastFrame = millis;
        if (counted >= restsAt) {
            stop();
        }
    }
}
