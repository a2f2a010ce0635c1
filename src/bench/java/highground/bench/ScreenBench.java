package highground.bench;

import highground.bench.Pulses.Cost;
import highground.combat.figure.Figure;
import highground.geometry.Cell;
import highground.geometry.Point;
import highground.storage.UnusableFile;
import highground.ui.tablet.editor.EditorBar;
import highground.view.Viewer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.image.Image;

/** What a finger's work costs on both screens, against redrawing both as full Canvases. */
public final class ScreenBench {
    private static final int FRAMES = 80;
    private static final int WARM_UP = 6;
    private static final int RUNS = 7;

    /** Pixels a frame, which at 60 frames a second is ten cells a second. */
    private static final int FINGER_SPEED = 8;

    private final BothScreens screens;
    private final Figure hero;
    private final List<Cell> stops;
    private int stop;

    private ScreenBench(BothScreens screens) {
        this.screens = screens;
        hero = Reference.acting(screens.tablet.table().truth());
        stops = Reference.stops(screens.tablet.table().truth());
    }

    /** Takes a prepared home folder and the picture's file. */
    public static void main(String[] arguments) throws UnusableFile {
        ScreenBench bench = new ScreenBench(new BothScreens(Path.of(arguments[0])));
        Cost redraw = bench.redraw(Path.of(arguments[1]));
        Report.heading("Median CPU ms of all threads");
        row("A drag frame / redrawing both", median(bench::drag), redraw, "at most 0.05");
        row("A pan frame", median(bench::pan), redraw, "at most 0.25");
        row("A pinch frame", median(bench::pinch), redraw, "at most 1");
        row("Touch-down", median(bench::touchDown), redraw, "at most 0.5");
        row("A drop to new fog", median(bench::drop), redraw, "at most 1");
        row("  of which the command and both views", median(bench::dropAlone), redraw, "");
        row("A brush stroke", median(bench::brush), redraw, "at most 0.5");
        System.out.printf("%nFrames drawn in 5 s while nobody touches anything: %d%n", idleFrames());
        System.exit(0);
    }

    private static void row(String label, Cost cost, Cost redraw, String target) {
        Report.row(
                label,
                cost.all(),
                redraw.all(),
                "%s (UI %.1f, render %.1f, painting %.1f)"
                        .formatted(target, cost.ui(), cost.render(), cost.painting()));
    }

    private static Cost median(Supplier<Cost> work) {
        return Stream.generate(work).limit(WARM_UP + RUNS).toList().subList(WARM_UP, WARM_UP + RUNS).stream()
                .sorted(Comparator.comparingDouble(Cost::all))
                .toList()
                .get(RUNS / 2);
    }

    private static Cost frames(int count, IntConsumer step) {
        return Pulses.cost(() -> Pulses.frames(count, step)).per(count);
    }

    private static Cost untilDrawn(Runnable action) {
        Pulses.settle();
        return Pulses.cost(() -> {
            Pulses.run(action);
            Pulses.settle();
        });
    }

    /** The baseline's TV has the zoom of ours, which shows the whole map. */
    private Cost redraw(Path file) {
        Image picture = new Image(file.toUri().toString(), 4096, 4096, true, true);
        List<CanvasRedraw> both = Pulses.ask(() -> List.of(
                new CanvasRedraw(screens.tablet.table().screen(Viewer.GM).map(), picture, BothScreens.CELL),
                new CanvasRedraw(screens.tablet.table().screen(Viewer.PLAYERS).map(), picture, 9)));
        Cost cost = median(() -> frames(10, frame -> both.forEach(canvas -> canvas.draw(frame))));
        Pulses.run(() -> both.forEach(CanvasRedraw::close));
        Pulses.settle();
        return cost;
    }

    private Point2D origin() {
        return screens.inScene(hero.block().center());
    }

    private Point2D nextStop() {
        return screens.inScene(stops.get(stop++ % stops.size()).center());
    }

    /** The finger wanders among the goons, so that routes and forecasts keep changing. */
    private Cost drag() {
        List<Point2D> path = Pulses.ask(() -> {
            List<Point2D> points = new ArrayList<>(List.of(origin()));
            while (points.size() < FRAMES + 10) {
                Point2D from = points.getLast();
                Point2D to = nextStop();
                for (int gone = FINGER_SPEED; gone < from.distance(to); gone += FINGER_SPEED) {
                    points.add(from.interpolate(to, gone / from.distance(to)));
                }
            }
            return points;
        });
        Pulses.run(() -> screens.press(origin()));
        Pulses.frames(10, frame -> screens.move(path.get(frame)));
        Cost cost = frames(FRAMES, frame -> screens.move(path.get(10 + frame)));
        Pulses.run(() -> {
            screens.move(origin());
            screens.lift(origin());
        });
        Pulses.settle();
        return cost;
    }

    private Cost pan() {
        Point2D from = new Point2D(300, 500);
        double angle = stop++;
        Point2D step = new Point2D(Math.cos(angle), Math.sin(angle)).multiply(FINGER_SPEED);
        Pulses.run(() -> screens.press(from));
        Cost cost = frames(FRAMES / 2, frame -> screens.move(from.add(step.multiply(frame + 2))));
        Pulses.run(() -> {
            screens.lift(from.add(step.multiply(FRAMES / 2.0 + 1)));
            screens.lookAtTheHall();
        });
        Pulses.settle();
        return cost;
    }

    /** In and out by turns. Two fingers end in the same call of the camera. */
    private Cost pinch() {
        double factor = stop++ % 2 == 0 ? 1.02 : 1 / 1.02;
        Cost cost = frames(30, _ -> screens.tablet.mapTools().map().camera().zoomBy(factor));
        Pulses.run(screens::lookAtTheHall);
        Pulses.settle();
        return cost;
    }

    /** The finger moves off at once, or the touch would become a hold. */
    private Cost touchDown() {
        Pulses.settle();
        Cost cost = Pulses.cost(() -> {
            Pulses.run(() -> {
                screens.press(origin());
                screens.move(origin().add(16, 0));
            });
            Pulses.frames(3, _ -> {});
        });
        Pulses.run(() -> screens.lift(origin()));
        return cost;
    }

    /** With motion off, or the TV's token would go on gliding long after the fog has changed. */
    private Cost drop() {
        return drop(Pulses::settle);
    }

    private Cost dropAlone() {
        return drop(() -> {});
    }

    private Cost drop(Runnable wait) {
        Point2D to = Pulses.ask(this::nextStop);
        Pulses.run(() -> {
            screens.press(origin());
            screens.move(to);
        });
        Pulses.frames(3, _ -> {});
        Cost cost = Pulses.cost(() -> {
            Pulses.run(() -> screens.lift(to));
            wait.run();
        });
        Pulses.settle();
        undo();
        return cost;
    }

    /** Raises the ground along eight cells. */
    private Cost brush() {
        Point from = stops.get(stop++ % stops.size()).center();
        Pulses.run(
                () -> EditorBar.showHeights(screens.tablet.seat(), screens.tablet.panels(), screens.tablet.mapTools()));
        Cost cost = untilDrawn(() -> {
            screens.press(screens.inScene(from));
            for (int cell = 1; cell <= 8; cell++) {
                screens.move(screens.inScene(from.plus(cell, cell / 3.0)));
            }
            screens.lift(screens.inScene(from.plus(8, 8 / 3.0)));
        });
        undo();
        return cost;
    }

    /** Refuses, and so ends the run, if the gesture did nothing. */
    private void undo() {
        Pulses.run(() -> screens.tablet.table().undo(Viewer.GM));
        Pulses.settle();
    }

    private static int idleFrames() {
        // What the last touch set going may still be ending.
        Pulses.pause(3000);
        AtomicInteger frames = new AtomicInteger();
        Pulses.run(() -> BothScreens.windows()
                .forEach(window -> window.getScene().addPreLayoutPulseListener(frames::incrementAndGet)));
        Pulses.pause(5000);
        return frames.get();
    }
}
