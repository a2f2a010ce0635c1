package highground.web;

import highground.app.Games;
import highground.combat.Command;
import highground.combat.Encounter;
import highground.combat.Outcome;
import highground.session.Guest;
import highground.session.OpenEncounter;
import highground.session.Session;
import highground.session.SessionCommand;
import highground.session.StayAwake;
import highground.session.TableThread;
import highground.storage.Home;
import highground.storage.UnusableFile;
import highground.storage.library.ReadyMaps;
import highground.view.Viewer;
import highground.view.tv.Invitation;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;

/** A host with no window, on loopback. Its limits go by a clock that moves only when a test says so. */
final class Room implements AutoCloseable {
    final Home home;
    final Session session;
    final Hosting hosting;
    final StayAwake awake = new StayAwake(List.of(List.of("cat")));
    final AtomicLong millis = new AtomicLong();
    private final TableThread thread = new TableThread();

    /** With no encounter, it resumes what the folder holds. */
    Room(Path folder, Optional<Encounter> start, int port, Duration heartbeat) throws UnusableFile {
        home = Home.open(folder, Games.all());
        start.ifPresent(home.library()::create);
        session = thread.ask(() -> {
            Session started = new Session(home, Games.all(), thread, OpenEncounter.Listener.NONE, _ -> {});
            started.open().start(false);
            return started;
        });
        hosting = new Hosting(
                session, List::of, Set.of("table.test"), new Timing(millis::get, heartbeat, Duration.ofDays(1)), awake);
        hosting.open(Addresses.LOOPBACK, port);
    }

    Room(Path folder, Encounter start) throws UnusableFile {
        this(folder, Optional.of(start), 0, Duration.ZERO);
    }

    static Encounter ready(String map) throws UnusableFile {
        return new ReadyMaps(Games.all()).read(map + ".json");
    }

    <T> T ask(Supplier<T> question) {
        return thread.ask(question);
    }

    Invitation invitation() {
        return session.guests().invitation().orElseThrow();
    }

    int port() {
        return URI.create(invitation().link()).getPort();
    }

    Encounter truth() {
        return ask(() -> session.open().table().truth());
    }

    int revision() {
        return ask(() -> session.open().table().revision());
    }

    /** As the GM would at the app's own window. */
    Outcome gives(Command command) {
        return ask(() -> session.open().table().send(command, Viewer.GM));
    }

    /** Every device that does not ask again then counts as away. */
    void waitForDays() {
        millis.addAndGet(Duration.ofDays(2).toMillis());
        ask(() -> {
            hosting.devices().sweep();
            return true;
        });
    }

    String gmCode() {
        return ask(session.guests()::inviteGm).code();
    }

    Phone gm() {
        return new Phone(this).join("GM", gmCode());
    }

    Phone tv() {
        return admitted(new Phone(this).join("TV", ""));
    }

    Phone player(String hero) {
        Phone phone = new Phone(this).join("PLAYER", invitation().code());
        phone.does(new SessionCommand.Ask(
                List.of(phone.find("door.heroes", "name", hero).get("id").getAsString())));
        return admitted(phone);
    }

    private Phone admitted(Phone phone) {
        ask(() -> {
            Guest guest = session.guests().withToken(phone.token).orElseThrow();
            session.guests().admit(guest.number(), guest.name());
            return guest;
        });
        phone.look();
        return phone;
    }

    @Override
    public void close() {
        hosting.close();
        thread.close();
        home.close();
    }
}
