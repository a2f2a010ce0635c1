package highground.web;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.LongSupplier;

/** Allows at most so many events in any span of time. */
final class RateLimiter {
    private final int most;
    private final Duration stretch;
    private final LongSupplier millis;
    private final Deque<Long> times = new ArrayDeque<>();

    RateLimiter(int most, Duration stretch, LongSupplier millis) {
        this.most = most;
        this.stretch = stretch;
        this.millis = millis;
    }

    synchronized int left() {
        while (!times.isEmpty() && millis.getAsLong() - times.getFirst() >= stretch.toMillis()) {
            times.removeFirst();
        }
        return most - times.size();
    }

    /** Denies one too many. */
    synchronized void count() {
        if (left() == 0) {
            throw HttpError.tooFast();
        }
        times.add(millis.getAsLong());
    }
}
