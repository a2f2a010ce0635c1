package highground.bench;

import highground.combat.figure.Figure;
import highground.combat.secrets.BrushFog;
import highground.combat.secrets.SetFogMode;
import highground.combat.seen.Fog;
import highground.geometry.Block;
import highground.geometry.Cell;
import highground.geometry.CellSet;
import highground.session.Guest;
import highground.session.Guests;
import highground.session.Session;
import highground.session.SessionCommand;
import highground.session.SessionCommands;
import highground.storage.UnusableFile;
import highground.view.Viewer;
import highground.view.tv.Invitation;
import highground.web.Addresses;
import highground.web.Hosting;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.geometry.Point2D;
import javafx.stage.Window;

/** A drop on the tablet, as it reaches the TV's window and eight devices on loopback. */
public final class RoomBench {
    private static final int WARM_UP = 10;
    private static final int RUNS = 15;

    private final BothScreens screens;
    private final List<RemoteScreen> devices = new ArrayList<>();
    private final List<Long> tvFrames = new CopyOnWriteArrayList<>();
    private final Figure hero;
    private final List<Cell> stops;

    /** In milliseconds from the finger's lifting: the move, and then all of its fog. */
    private record Drop(double tvMove, double tvFog, double move, double fog, double bytes) {}

    private RoomBench(BothScreens screens) {
        this.screens = screens;
        hero = Reference.acting(screens.tablet.table().truth());
        // A finger that rests at the screen's edge would scroll the map.
        stops = Reference.stops(screens.tablet.table().truth()).stream()
                .filter(Reference.HALL.grown(-3)::contains)
                .toList();
        Pulses.run(() -> BothScreens.windows().stream()
                .map(Window::getScene)
                .filter(scene -> !scene.equals(screens.tablet.mapTools().map().getScene()))
                .forEach(scene -> scene.addPostLayoutPulseListener(
                        () -> Platform.runLater(() -> tvFrames.add(System.nanoTime())))));
    }

    /** Takes a prepared home folder. */
    public static void main(String[] arguments) throws UnusableFile, IOException {
        RoomBench bench = new RoomBench(new BothScreens(Path.of(arguments[0])));
        List<Drop> alone = bench.drops();
        String address = bench.invite();
        List<Drop> together = bench.drops();
        Report.heading("Median ms until the last of eight devices has it");
        Report.row(
                "A drop's move / the TV's window, with nobody invited",
                median(together, Drop::move),
                median(alone, Drop::tvMove),
                "at most 2");
        Report.row("All of its fog / the same", median(together, Drop::fog), median(alone, Drop::tvFog), "at most 1.5");
        bench.crowdOut();
        Pulses.run(() -> bench.screens.tablet.table().send(new SetFogMode(Fog.Mode.NONE), Viewer.GM));
        System.out.printf(
                Locale.ROOT,
                "%nA move with no fog sends a device at most %.1f KB (target: under 10)%n",
                bench.drops().stream().mapToDouble(Drop::bytes).max().orElseThrow() / 1000);
        System.out.printf(
                "The page is %d KB as it is sent, and %d KB unpacked (target: under 150)%n",
                pageBytes(address, "gzip") / 1000, pageBytes(address, "identity") / 1000);
        System.exit(0);
    }

    /** One phone fetches fresh tiles, by turns alone and while another asks for all that it may. */
    private void crowdOut() {
        Pulses.run(() -> screens.tablet
                .table()
                .send(new BrushFog(CellSet.of(new Block(0, 0, Reference.SIDE, Reference.SIDE)), true), Viewer.GM));
        Pulses.settle();
        double[][] times = new double[2][RUNS];
        for (int run = 0; run < 2 * RUNS; run++) {
            int row = run;
            List<Thread> greedy = IntStream.range(0, run % 2 * 6)
                    .mapToObj(line -> Thread.ofVirtual()
                            .start(() -> devices.get(1).fetch(128, new Block(8 * line, row, 8, 1).cells())))
                    .toList();
            times[run % 2][run / 2] =
                    devices.getFirst().fetch(64, new Block(run < RUNS ? 0 : 16, run % RUNS, 8, 1).cells());
            while (greedy.stream().anyMatch(Thread::isAlive)) {
                Pulses.pause(20);
            }
        }
        Report.row(
                "Eight tiles, while another device asks for many / alone",
                Report.median(times[1]),
                Report.median(times[0]),
                "at most 2");
    }

    private static double median(List<Drop> drops, ToDoubleFunction<Drop> part) {
        return Report.median(drops.stream().mapToDouble(part).toArray());
    }

    private static int pageBytes(String address, String encoding) throws IOException {
        return Files.readAllLines(Path.of("src/main/resources/web/files.txt")).stream()
                .mapToInt(line ->
                        RemoteScreen.fetch("http://" + address + "/page/" + line.split(" ", -1)[0], encoding).length)
                .sum();
    }

    /** Six phones, the GM's tablet and a TV. */
    private String invite() {
        Session session = screens.tablet.session();
        new Hosting(session, List::of).open(Addresses.LOOPBACK, 0);
        Guests guests = session.guests();
        Invitation invitation = guests.invitation().orElseThrow();
        Pulses.run(() -> {
            for (Session.HeroChoice choice : session.heroChoices()) {
                String token = guests.join(Guest.Role.PLAYER, invitation.code());
                new SessionCommands(session, guests.withToken(token).orElseThrow(), screens.tablet::seat, _ -> {})
                        .run(new SessionCommand.Ask(List.of(choice.id())));
                devices.add(admitted(guests, token, 780, 1300, 64));
            }
            devices.add(admitted(guests, guests.join(Guest.Role.TV, ""), 1600, 900, 16));
            devices.add(new RemoteScreen(
                    invitation.address(),
                    guests.join(Guest.Role.GM, guests.inviteGm().code()),
                    2360,
                    1300,
                    64));
        });
        return invitation.address();
    }

    private static RemoteScreen admitted(Guests guests, String token, int width, int height, int scale) {
        Guest guest = guests.withToken(token).orElseThrow();
        guests.admit(guest.number(), guest.name());
        return new RemoteScreen(guests.invitation().orElseThrow().address(), token, width, height, scale);
    }

    private List<Drop> drops() {
        return stops.stream().limit(WARM_UP + RUNS).map(this::drop).toList().subList(WARM_UP, WARM_UP + RUNS);
    }

    private Drop drop(Cell cell) {
        Pulses.settle();
        Point2D to = Pulses.ask(() -> screens.inScene(cell.center()));
        Pulses.run(() -> {
            screens.press(screens.inScene(hero.block().center()));
            screens.move(to);
        });
        Pulses.settle();
        devices.forEach(device -> device.bytes.set(0));
        long start = Pulses.ask(() -> {
            long now = System.nanoTime();
            tvFrames.clear();
            screens.lift(to);
            return now;
        });
        Pulses.settle();
        Drop drop = new Drop(
                (tvFrames.getFirst() - start) / 1e6,
                (tvFrames.getLast() - start) / 1e6,
                most(device -> device.movedAt - start) / 1e6,
                most(device -> Math.max(device.movedAt, device.paintedAt) - start) / 1e6,
                most(device -> device.bytes.get()));
        if (devices.stream().anyMatch(device -> device.movedAt < start)) {
            throw new IllegalStateException("A device never heard of the move");
        }
        Pulses.run(() -> screens.tablet.table().undo(Viewer.GM));
        return drop;
    }

    private double most(ToDoubleFunction<RemoteScreen> part) {
        return devices.stream().mapToDouble(part).max().orElse(0);
    }
}
