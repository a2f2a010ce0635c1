package highground.web;

import highground.forms.Refusal;
import highground.forms.Values;
import highground.session.Session;
import highground.session.StayAwake;
import highground.session.TableThread;
import java.io.IOException;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Opens the table to browsers, and closes it. Opening and closing take a moment, and are not for the table's thread. */
public final class Hosting implements AutoCloseable {
    public static final int USUAL_PORT = 7420;

    private static final String KEY = "hosting";
    private static final String EVERYWHERE = "0.0.0.0";

    private final Session session;
    private final Supplier<List<Addresses.Address>> addresses;
    private final Set<String> names;
    private final Timing timing;
    private final StayAwake awake;
    private @Nullable Server server;
    private volatile @Nullable Devices devices;
    private volatile String listensOn = "";

    public Hosting(Session session, Supplier<List<Addresses.Address>> addresses) {
        this(session, addresses, Set.of(), Timing.REAL, new StayAwake());
    }

    /** @param names any more by which a browser may know this computer */
    Hosting(
            Session session,
            Supplier<List<Addresses.Address>> addresses,
            Set<String> names,
            Timing timing,
            StayAwake awake) {
        this.awake = awake;
        this.session = session;
        this.addresses = addresses;
        this.names = names;
        this.timing = timing;
    }

    public List<Addresses.Address> addresses() {
        return addresses.get();
    }

    private Values kept() {
        return session.home().preferences().group(KEY);
    }

    /** Whether the GM has ever invited anybody. */
    public boolean wasEverOpen() {
        return kept().has("address");
    }

    /** Empty while it is closed. */
    public String listensOn() {
        return listensOn;
    }

    /** Whether the app was left open to devices that have a seat. */
    public boolean wasLeftOpen() {
        return Boolean.TRUE.equals(kept().entries().get("open"))
                && !session.guests().all().isEmpty();
    }

    /** Opens again where it was, and never on a network that the GM did not open it on. Answers whether it did. */
    public boolean reopen() {
        Optional<String> same = addresses().stream()
                .map(Addresses.Address::ip)
                .filter(ip -> ip.equals(kept().entries().get("address")))
                .findFirst();
        same.ifPresent(this::invite);
        return same.isPresent();
    }

    /** For the GM's tap. The port stays the same from week to week, since a browser keeps its seat by the address. */
    public synchronized void invite(String address) {
        int usual = kept().entries().get("port") instanceof Integer port ? port : USUAL_PORT;
        for (int port = usual; port < usual + 10; port++) {
            int tried = port;
            if (Refusal.of(() -> open(address, tried)).isEmpty()) {
                session.home()
                        .preferences()
                        .put(
                                KEY,
                                Values.of("open", true).with("address", address).with("port", port));
                return;
            }
        }
        throw new Refusal("Highground cannot listen on " + address + ". Is this computer still on that network?");
    }

    /** Port 0 takes any free one. */
    public synchronized void open(String address, int port) {
        close();
        List<String> own = address.equals(EVERYWHERE)
                ? addresses().stream().map(Addresses.Address::ip).toList()
                : List.of(address);
        Set<String> hosts = Stream.of(own, names, List.of("localhost", Addresses.LOOPBACK))
                .flatMap(Collection::stream)
                .collect(Collectors.toSet());
        try {
            Server started = new Server(session, hosts, address, port);
            server = started;
            String shown = own.stream().findFirst().orElse(Addresses.LOOPBACK) + ":" + started.port();
            listensOn = address;
            devices = TableThread.ask(session.thread(), () -> new Devices(session, shown, timing, awake));
            started.serve(devices);
        } catch (IOException _) {
            throw new Refusal("Highground cannot listen on " + address + ":" + port
                    + ": the port is in use, or the address is not this computer’s.");
        }
    }

    Devices devices() {
        return Objects.requireNonNull(devices);
    }

    /** For the GM's tap: it stays closed at the next launch too. */
    public synchronized void stop() {
        session.home().preferences().put(KEY, kept().with("open", false));
        close();
    }

    @Override
    public synchronized void close() {
        Devices open = devices;
        if (server != null) {
            server.serve(null);
            server.close();
        }
        server = null;
        devices = null;
        listensOn = "";
        if (open != null) {
            session.thread().execute(open::close);
        }
    }
}
