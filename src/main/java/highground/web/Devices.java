package highground.web;

import highground.session.Guest;
import highground.session.Session;
import highground.session.StayAwake;
import highground.session.TableThread;
import io.javalin.http.HttpStatus;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

/** The guests' devices while the table is open: it lets them in, knows each by its token, and notices who has gone. */
final class Devices implements AutoCloseable {
    private static final int WRONG_CODES = 5;

    private final Session session;
    private final Timing timing;
    private final StayAwake awake;
    private final TileServer tileServer;
    private final int run;
    private final Map<String, Device> devices = new ConcurrentHashMap<>();
    private final Map<String, RateLimiter> wrongCodes = new HashMap<>();
    private final Runnable follower = this::follow;
    private final ScheduledExecutorService sweeper = Executors.newSingleThreadScheduledExecutor(
            Thread.ofPlatform().daemon().name("Guests").factory());
    private boolean closed;

    record Knock(Guest.Role role, String code) {}

    /** On the table's thread. */
    Devices(Session session, String address, Timing timing, StayAwake awake) {
        this.awake = awake;
        this.session = session;
        this.timing = timing;
        tileServer =
                new TileServer(session.home().pictures(), () -> devices.values().forEach(Device::ring));
        run = session.guests().open(address);
        session.listen(follower);
        follow();
        var _ = sweeper.scheduleWithFixedDelay(() -> session.thread().execute(this::sweep), 1, 1, TimeUnit.SECONDS);
    }

    /** @param why empty for a device that never had a seat */
    static HttpError unseated(String why) {
        return new HttpError(HttpStatus.UNAUTHORIZED, why);
    }

    /** Gives the token. A TV's knock counts as a wrong code, since it has none. */
    synchronized String join(Knock knock, String from) {
        wrongCodes.values().removeIf(limiter -> limiter.left() == WRONG_CODES);
        RateLimiter tries = wrongCodes.computeIfAbsent(
                from, _ -> new RateLimiter(WRONG_CODES, Duration.ofMinutes(1), timing.millis()));
        if (tries.left() == 0) {
            throw new HttpError(HttpStatus.TOO_MANY_REQUESTS, "That was too many tries. Wait a minute.");
        }
        boolean counts = true;
        try {
            String token =
                    TableThread.ask(session.thread(), () -> session.guests().join(knock.role(), knock.code()));
            counts = knock.role() == Guest.Role.TV;
            return token;
        } finally {
            if (counts) {
                tries.count();
            }
        }
    }

    Device of(String token) {
        Guest guest = session.guests()
                .withToken(token)
                .orElseThrow(() -> unseated(session.guests().farewell(token)));
        return of(guest);
    }

    private Device of(Guest guest) {
        return devices.computeIfAbsent(guest.key(), _ -> new Device(session, guest, tileServer, run, timing));
    }

    /** Whoever was admitted has their seat from the start, since their phone may be dark for a long while yet. */
    private void follow() {
        List<Guest> seated =
                session.guests().all().stream().filter(Guest::admitted).toList();
        seated.forEach(this::of);
        if (seated.isEmpty()) {
            awake.stop();
        } else {
            awake.start();
        }
        devices.forEach((key, device) -> {
            device.seat().follow();
            if (session.guests().withKey(key).isEmpty()) {
                devices.remove(key);
            }
        });
    }

    /** On the table's thread. */
    void sweep() {
        if (!closed) {
            devices.values().stream()
                    .filter(device -> device.silence().compareTo(timing.patience()) > 0)
                    .forEach(device -> device.seat().setPresent(false));
        }
    }

    /** On the table's thread. */
    @Override
    public void close() {
        closed = true;
        sweeper.shutdownNow();
        tileServer.close();
        session.removeListener(follower);
        devices.values().forEach(device -> device.seat().leave());
        session.guests().close();
        awake.stop();
    }
}
