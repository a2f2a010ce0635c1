package highground.bench;

import highground.combat.Encounter;
import highground.seats.Intent;
import highground.seats.SeatController;
import highground.session.Session;
import highground.storage.UnusableFile;
import highground.view.Viewer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;

/** The UI thread's time for a drag and for End turn on the largest map, against the reference scene's. */
public final class LargestBench {
    private static final int RUNS = 9;

    private final BothScreens screens;

    private LargestBench(BothScreens screens) {
        this.screens = screens;
    }

    /** Takes a prepared home folder. */
    public static void main(String[] arguments) throws UnusableFile {
        BothScreens screens = new BothScreens(Path.of(arguments[0]));
        LargestBench bench = new LargestBench(screens);
        double drag = median(bench::drag);
        double end = median(bench::endTurn);
        Encounter largest = Reference.largest(
                screens.tablet.table().truth().board().backdrop().orElseThrow());
        Pulses.run(() -> {
            Session session = screens.tablet.session();
            session.open().takeFromFile(largest, session.campaign());
            session.presentation().curtain(false);
        });
        Pulses.settle();
        Report.heading("Median CPU ms on the UI thread, until all is drawn");
        Report.row("A drag and its drop on the largest map / on the reference", median(bench::drag), drag, "at most 5");
        Report.row("End turn", median(bench::endTurn), end, "at most 5");
        System.exit(0);
    }

    /** After as many runs of warm-up. */
    private static double median(IntToDoubleFunction work) {
        return Report.median(Arrays.copyOfRange(
                IntStream.range(0, 2 * RUNS).mapToDouble(work).toArray(), RUNS, 2 * RUNS));
    }

    private double drag(int run) {
        Pulses.run(screens::lookAtTheHall);
        Pulses.settle();
        Encounter fight = screens.tablet.table().truth();
        Point2D from =
                Pulses.ask(() -> screens.inScene(Reference.acting(fight).block().center()));
        Point2D to = Pulses.ask(() -> screens.inScene(Reference.stops(fight).stream()
                .filter(Reference.HALL.grown(-3)::contains)
                .toList()
                .get(run)
                .center()));
        return undone(() -> {
            Pulses.run(() -> screens.press(from));
            Pulses.frames(10, frame -> screens.move(from.interpolate(to, (frame + 1) / 10.0)));
            Pulses.run(() -> screens.lift(to));
        });
    }

    private double endTurn(int run) {
        return undone(() -> Pulses.run(() -> {
            SeatController seat = screens.tablet.seat();
            seat.send(
                    new Intent.Take(seat.controls().dock().next().orElseThrow().action()), seat.revision());
        }));
    }

    /** The undo refuses, and so ends the run, if the gesture did nothing. */
    private double undone(Runnable gesture) {
        double millis = Pulses.cost(() -> {
                    gesture.run();
                    Pulses.settle();
                })
                .ui();
        Pulses.run(() -> screens.tablet.table().undo(Viewer.GM));
        Pulses.settle();
        return millis;
    }
}
