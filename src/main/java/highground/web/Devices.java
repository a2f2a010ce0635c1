package highground.web;

import highground.evening.Evening;
import highground.evening.Guest;
import io.javalin.http.HttpStatus;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** The guests' devices while the table is open: it lets them in, knows each by its token, and notices who has gone. */
final class Devices implements AutoCloseable {
    private static final int WRONG_CODES = 5;

    private final Evening evening;
    private final Timing timing;
    private final Squares squares;
    private final int run;
    private final Map<String, Device> devices = new ConcurrentHashMap<>();
    private final Map<String, Pace> wrongCodes = new HashMap<>();
    private final Runnable follower = this::follow;
    private final ScheduledExecutorService sweeper = Executors.newSingleThreadScheduledExecutor(
            Thread.ofPlatform().daemon().name("Guests").factory());
    private boolean closed;

    record Knock(Guest.Role role, String code) {}

    /** On the table's thread. */
    Devices(Evening evening, String address, Timing timing) {
        this.evening = evening;
        this.timing = timing;
        squares = new Squares(evening.home().pictures(), () -> devices.values().forEach(Device::ring));
        run = evening.guests().open(address);
        evening.listen(follower);
        var _ = sweeper.scheduleWithFixedDelay(() -> evening.thread().execute(this::sweep), 1, 1, TimeUnit.SECONDS);
    }

    static Denial unseated() {
        return new Denial(HttpStatus.UNAUTHORIZED, "This device has no seat at the table.");
    }

    static <T> T ask(Executor thread, Supplier<T> question) {
        try {
            return CompletableFuture.supplyAsync(question, thread).join();
        } catch (CompletionException failed) {
            throw failed.getCause() instanceof RuntimeException cause ? cause : failed;
        }
    }

    /** Gives the token. A TV's knock counts as a wrong code, since it has none. */
    synchronized String join(Knock knock, String from) {
        wrongCodes.values().removeIf(pace -> pace.left() == WRONG_CODES);
        Pace tries =
                wrongCodes.computeIfAbsent(from, _ -> new Pace(WRONG_CODES, Duration.ofMinutes(1), timing.millis()));
        if (tries.left() == 0) {
            throw new Denial(HttpStatus.TOO_MANY_REQUESTS, "That was too many tries. Wait a minute.");
        }
        boolean counts = true;
        try {
            String token = ask(evening.thread(), () -> evening.guests().join(knock.role(), knock.code()));
            counts = knock.role() == Guest.Role.TV;
            return token;
        } finally {
            if (counts) {
                tries.count();
            }
        }
    }

    Device of(String token) {
        Guest guest = evening.guests().withToken(token).orElseThrow(Devices::unseated);
        return devices.computeIfAbsent(guest.key(), _ -> new Device(evening, guest, squares, run, timing));
    }

    private void follow() {
        devices.forEach((key, device) -> {
            device.chair().follow();
            if (evening.guests().withKey(key).isEmpty()) {
                devices.remove(key);
            }
        });
    }

    /** On the table's thread. */
    void sweep() {
        if (!closed) {
            devices.values().stream()
                    .filter(device -> device.silence().compareTo(timing.patience()) > 0)
                    .forEach(device -> device.chair().setPresent(false));
        }
    }

    /** On the table's thread. */
    @Override
    public void close() {
        closed = true;
        sweeper.shutdownNow();
        squares.close();
        evening.stopTelling(follower);
        devices.values().forEach(device -> device.chair().setPresent(false));
        evening.guests().close();
    }
}
