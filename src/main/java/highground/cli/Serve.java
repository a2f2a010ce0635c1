package highground.cli;

import highground.combat.game.Rulesets;
import highground.forms.Values;
import highground.importers.OpenedMap;
import highground.scenario.AnyFile;
import highground.seats.EncounterEditor;
import highground.seats.Seat;
import highground.seats.SeatController;
import highground.seats.SeatListener;
import highground.session.Guests;
import highground.session.Notices;
import highground.session.OpenEncounter;
import highground.session.Session;
import highground.session.TableThread;
import highground.storage.Home;
import highground.storage.UnusableFile;
import highground.storage.library.CampaignBundle;
import highground.storage.library.Library;
import highground.view.tv.Invitation;
import highground.web.Addresses;
import highground.web.Hosting;
import java.io.IOException;
import java.net.Inet4Address;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Like the app it uses the user's own folder, so the app must be closed. */
@Command(name = "serve", description = "Run the table with no window, for browsers alone.")
final class Serve implements Callable<Integer> {
    private static final String SERVED = "served";

    private final Rulesets games;
    private final JsonLines json;
    private final Supplier<Path> folder;

    @Spec
    CommandSpec spec;

    @Parameters(
            arity = "0..1",
            paramLabel = "FILE",
            description =
                    "A map of any kind, a saved encounter, a campaign or a scenario; by default, what was open last.")
    @Nullable
    Path file;

    @Option(
            names = "--address",
            paramLabel = "IP",
            description = "The address to listen on; by default 127.0.0.1, which only this computer reaches.")
    String address = Addresses.LOOPBACK;

    @Option(names = "--port", paramLabel = "N", description = "7420 by default; 0 picks a free one.")
    int port = Hosting.USUAL_PORT;

    @Option(names = "--fresh", description = "Start the file anew, though it has been served before.")
    boolean fresh;

    private List<String> told = List.of();

    Serve(Rulesets games, JsonLines json, Supplier<Path> folder) {
        this.games = games;
        this.json = json;
        this.folder = folder;
    }

    /** It runs until the process is ended. */
    @Override
    public Integer call() throws UnusableFile {
        checkOptions();
        try (Home home = Home.open(folder.get(), games);
                TableThread thread = new TableThread()) {
            home.startLog();
            Optional<Consumer<Session>> opening = file == null ? Optional.empty() : read(file, home);
            Session session = thread.ask(() -> {
                Session started = new Session(home, games, thread, OpenEncounter.Listener.NONE, this::say);
                started.open().start(opening.isEmpty());
                opening.ifPresent(open -> open.accept(started));
                SeatController onlooker = started.open().seats().sit(Seat.spectator(), SeatListener.NONE);
                started.listen(() -> tellNotices(started, onlooker));
                started.notifyListeners();
                return started;
            });
            try (Hosting hosting = new Hosting(session, Addresses::ofThisComputer)) {
                hosting.open(address, port);
                Runtime.getRuntime().addShutdownHook(new Thread(home::flush));
                Invitation gm = thread.ask(session.guests()::inviteGm);
                home.flush();
                announce(session.guests().invitation().orElseThrow(), gm, hosting.addresses());
                thread.execute(() -> session.listen(() -> offerGmsSeat(session.guests())));
                thread.execute(session::notifyListeners);
                new CountDownLatch(1).await();
            } catch (InterruptedException _) {
                Thread.currentThread().interrupt();
            }
        }
        return 0;
    }

    private void checkOptions() {
        try {
            address = Inet4Address.ofLiteral(address.strip().replaceFirst("(?i)^localhost$", Addresses.LOOPBACK))
                    .getHostAddress();
        } catch (IllegalArgumentException _) {
            throw new ParameterException(spec.commandLine(), "“" + address + "” is not an address like 192.168.1.20");
        }
        if (port < 0 || port > 65_535) {
            throw new ParameterException(spec.commandLine(), "A port is from 0 to 65535, not " + port);
        }
    }

    /** The terminal always has a link that works, so a GM who loses the page is never locked out. */
    private void offerGmsSeat(Guests guests) {
        if (guests.gmInvitation().isEmpty() && guests.invitation().isPresent()) {
            Invitation next = guests.inviteGm();
            say("The GM’s code was used. If you need the seat again, this one works once:\n" + drawn(next)
                    + next.link());
        }
    }

    private void tellNotices(Session session, EncounterEditor seat) {
        List<String> now = session.notices().at(session.open().inPlay(), seat).stream()
                .filter(notice -> notice.about().isForAnyone())
                .map(Notices.Notice::text)
                .toList();
        now.stream().filter(text -> !told.contains(text)).forEach(this::say);
        told = now;
    }

    /**
     * Gives what puts the file into play, or nothing where the library already has what to resume with. A file that cannot
     * be used ends the command before anything is changed.
     */
    private Optional<Consumer<Session>> read(Path source, Home home) throws UnusableFile {
        String key = keyOf(source);
        Values served = home.preferences().group(SERVED);
        String earlier = fresh ? "" : served.text(key, "");
        Consumer<String> remember = id -> home.preferences().put(SERVED, served.with(key, id));
        Optional<String> resumed = home.campaigns()
                .find(earlier)
                .map(campaign -> home.campaigns().encountersOf(campaign).stream())
                .orElseGet(() -> home.library().entries().stream()
                        .filter(entry -> entry.id().equals(earlier)))
                .map(Library.Entry::id)
                .findFirst();
        if (resumed.isPresent()) {
            home.library().resumeWith(resumed.get());
            say("This file was served before. To start it anew, add --fresh.");
            return Optional.empty();
        }
        if (CampaignBundle.isOne(source)) {
            CampaignBundle.Opened opened = new CampaignBundle(games, home).open(source);
            opened.resumeWith().ifPresent(home.library()::resumeWith);
            remember.accept(opened.campaign().id());
            return Optional.empty();
        }
        OpenedMap map = new AnyFile(games, home.pictures()).open(source).measured(home.pictures());
        return Optional.of(session -> {
            session.open().takeFromFile(map.forTable(session.campaign().rules()), session.campaign());
            session.presentation().curtain(false);
            remember.accept(session.open().id());
        });
    }

    /** A file that has been changed since counts as another. */
    private static String keyOf(Path source) throws UnusableFile {
        try {
            return source.toRealPath().toUri() + " " + Files.size(source) + " " + Files.getLastModifiedTime(source);
        } catch (IOException failure) {
            throw new UnusableFile(source, failure);
        }
    }

    private void announce(Invitation players, Invitation gm, List<Addresses.Address> others) {
        Map<String, String> links = new LinkedHashMap<>();
        links.put("players", players.link());
        links.put("gm", gm.link());
        links.put("tv", "http://" + players.address() + "/tv");
        json.print(links);
        say("The GM’s seat. This code works once, so keep it from the players:\n" + drawn(gm) + gm.link());
        say("The players:\n" + drawn(players) + players.link());
        if (address.startsWith("127.")) {
            say("Only this computer can join."
                    + others.stream()
                            .findFirst()
                            .map(other -> " To let phones in, add --address " + other.ip())
                            .orElse(""));
        }
    }

    /** Two rows to a line, with the light squares inked, as a dark terminal needs. */
    private static String drawn(Invitation invitation) {
        List<String> rows = invitation.modules();
        StringBuilder lines = new StringBuilder();
        for (int y = 0; y < rows.size(); y += 2) {
            for (int x = 0; x < rows.size(); x++) {
                int upper = rows.get(y).charAt(x) - '0';
                int lower = y + 1 < rows.size() ? rows.get(y + 1).charAt(x) - '0' : 1;
                lines.append("█▀▄ ".charAt(2 * upper + lower));
            }
            lines.append('\n');
        }
        return lines.toString();
    }

    private void say(String sentence) {
        spec.commandLine().getErr().append(sentence).append('\n').flush();
    }
}
