package highground.web;

import java.time.Duration;
import java.util.function.LongSupplier;

/**
 * The server's clock.
 *
 * @param heartbeat how long a device waits for a page before it is told that nothing is new
 * @param patience after how much silence a device counts as away
 */
record Timing(LongSupplier millis, Duration heartbeat, Duration patience) {
    static final Timing REAL =
            new Timing(() -> System.nanoTime() / 1_000_000, Duration.ofMillis(2500), Duration.ofSeconds(9));
}
