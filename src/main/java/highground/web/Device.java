package highground.web;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import highground.geometry.Cell;
import highground.session.Guest;
import highground.session.Session;
import highground.session.TableThread;
import io.javalin.http.HttpStatus;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.concurrent.Executor;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.LongSupplier;
import java.util.function.Supplier;

/**
 * The connection to one device. The device asks for its next page, and is answered when that differs from its last, so one page
 * is in flight at most, and a step that it cannot see sends nothing.
 */
final class Device {
    private static final int PAGES_REMEMBERED = 256;

    private final DeviceSeat seat;
    private final PageBuilder builder;
    private final Executor table;
    private final int run;
    private final Duration heartbeat;
    private final Optional<IdAliases> aliases;
    private final RateLimiter messages;
    private final RateLimiter fetches;
    private final Semaphore sending = new Semaphore(1);
    private final Semaphore fetching = new Semaphore(6);
    private final Lock painting = new ReentrantLock(true);
    private final TileServer tileServer;
    private final LongSupplier millis;
    private volatile long heardAt;

    /** Guards the two fields below it. The table's thread takes no other lock of a device. */
    private final Object bell = new Object();

    private boolean rung;
    private int reader;

    private final SequencedMap<Integer, DeviceSeat.Basis> bases = new LinkedHashMap<>();
    private JsonElement sent = JsonNull.INSTANCE;
    private int number;

    Device(Session session, Guest guest, TileServer tileServer, int run, Timing timing) {
        this.run = run;
        this.tileServer = tileServer;
        seat = new DeviceSeat(session, guest.key(), this::ring);
        builder = new PageBuilder(tileServer);
        table = session.thread();
        heartbeat = timing.heartbeat();
        millis = timing.millis();
        heardAt = millis.getAsLong();
        aliases = guest.role() == Guest.Role.GM ? Optional.empty() : Optional.of(new IdAliases());
        messages = new RateLimiter(30, Duration.ofSeconds(1), millis);
        fetches = new RateLimiter(600, Duration.ofSeconds(1), millis);
    }

    DeviceSeat seat() {
        return seat;
    }

    /** A tile of the ground as the last page had it; nothing for one that is wholly unexplored. */
    Optional<byte[]> square(int scale, Cell place) {
        return fetch(
                () -> tileServer.jpeg(builder.underlay().orElseThrow(HttpError::notFound), scale, place, painting));
    }

    Duration silence() {
        return Duration.ofMillis(millis.getAsLong() - heardAt);
    }

    void ring() {
        synchronized (bell) {
            rung = true;
            bell.notifyAll();
        }
    }

    /** Runs it on the table's thread, and waits. */
    <T> T ask(Supplier<T> question) {
        return TableThread.ask(table, question);
    }

    /** Waits for a page other than the one that the device has. After a heartbeat with none, it gives nothing. */
    Optional<JsonObject> next(int itsRun, int itsPage, PageBuilder.Glass glass) throws InterruptedException {
        heardAt = millis.getAsLong();
        fetches.count();
        long deadline = System.nanoTime() + heartbeat.toNanos();
        int mine;
        synchronized (bell) {
            mine = ++reader;
            rung = true;
            bell.notifyAll();
        }
        while (awaitRing(mine, deadline)) {
            Optional<JsonObject> update = update(itsRun, itsPage, glass);
            if (update.isPresent()) {
                return update;
            }
        }
        return Optional.empty();
    }

    private boolean awaitRing(int mine, long deadline) throws InterruptedException {
        synchronized (bell) {
            while (!rung && reader == mine && System.nanoTime() < deadline) {
                TimeUnit.NANOSECONDS.timedWait(bell, deadline - System.nanoTime());
            }
            if (reader != mine) {
                throw new HttpError(HttpStatus.CONFLICT, "This seat is open in another tab.");
            }
            boolean was = rung;
            rung = false;
            return was;
        }
    }

    private synchronized Optional<JsonObject> update(int itsRun, int itsPage, PageBuilder.Glass glass) {
        boolean whole = itsRun != run || itsPage != number;
        DeviceSeat.SeatSnapshot snapshot = ask(seat::snapshot);
        JsonElement plain = Wire.json(builder.page(snapshot, glass));
        JsonElement page = aliases.map(own -> own.hide(plain)).orElse(plain);
        JsonArray changes = Wire.changes(whole ? JsonNull.INSTANCE : sent, page);
        boolean differs = !changes.isEmpty() || !snapshot.news().isEmpty();
        number += differs ? 1 : 0;
        sent = page;
        bases.put(number, snapshot.basis());
        if (bases.size() > PAGES_REMEMBERED) {
            bases.pollFirstEntry();
        }
        if (!differs) {
            return Optional.empty();
        }
        JsonElement news = Wire.json(snapshot.news());
        JsonObject update = new JsonObject();
        update.addProperty("run", run);
        update.addProperty("number", number);
        update.add("changes", changes);
        update.add("news", aliases.map(own -> own.hideBeside(news)).orElse(news));
        return Optional.of(update);
    }

    /** Answers false if it was handled before. One at a time, so that no device can queue work for the table. */
    boolean take(Message message) {
        messages.count();
        if (message.run() != run) {
            throw HttpError.stale();
        }
        return within(sending, () -> {
            Optional<DeviceSeat.Basis> basis = basisOf(message);
            Supplier<Object> body = bodyOf(message);
            return ask(() -> seat.take(message.number(), body, basis));
        });
    }

    private synchronized Optional<DeviceSeat.Basis> basisOf(Message message) {
        return Optional.ofNullable(bases.get(message.seen()));
    }

    /** A denial waits, since a message that was handled before may name what has gone since. */
    private synchronized Supplier<Object> bodyOf(Message message) {
        try {
            Object body =
                    Message.body(aliases.map(own -> own.reveal(message.body())).orElse(message.body()));
            return () -> body;
        } catch (HttpError error) {
            return () -> {
                throw error;
            };
        }
    }

    <T> T fetch(Supplier<T> work) {
        fetches.count();
        return within(fetching, work);
    }

    private static <T> T within(Semaphore places, Supplier<T> work) {
        if (!places.tryAcquire()) {
            throw HttpError.tooFast();
        }
        try {
            return work.get();
        } finally {
            places.release();
        }
    }

    /** Whether the last page had this picture in it. */
    synchronized boolean shows(String picture) {
        return holds(sent, picture);
    }

    private static boolean holds(JsonElement json, String picture) {
        JsonPrimitive name = new JsonPrimitive(picture);
        return switch (json) {
            case JsonObject object ->
                name.equals(object.get("art"))
                        || name.equals(object.get("picture"))
                        || object.asMap().values().stream().anyMatch(part -> holds(part, picture));
            case JsonArray list -> list.asList().stream().anyMatch(item -> holds(item, picture));
            default -> false;
        };
    }
}
