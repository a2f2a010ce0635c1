package highground.bench;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;

/** Drives the JavaFX thread a frame at a time, and reads the CPU time of it, of the render thread and of the painting in the background. */
final class Pulses {
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();
    private static final long QUIET_MILLIS = 60;

    /** In milliseconds of CPU time. */
    record Cost(double ui, double render, double painting) {
        double all() {
            return both() + painting;
        }

        double both() {
            return ui + render;
        }

        Cost per(int times) {
            return new Cost(ui / times, render / times, painting / times);
        }
    }

    private Pulses() {}

    static <T> T ask(Supplier<T> question) {
        return CompletableFuture.supplyAsync(question, Platform::runLater).join();
    }

    static void run(Runnable action) {
        CompletableFuture.runAsync(action, Platform::runLater).join();
    }

    /** One step in each frame. A pulse waits for the frame before it to be drawn, so none is skipped. */
    static void frames(int count, IntConsumer step) {
        CompletableFuture<Void> done = new CompletableFuture<>();
        run(() -> new AnimationTimer() {
            private int frame;

            @Override
            public void handle(long now) {
                try {
                    if (frame < count) {
                        step.accept(frame++);
                        return;
                    }
                    done.complete(null);
                } catch (RuntimeException failure) {
                    done.completeExceptionally(failure);
                }
                stop();
            }
        }.start());
        done.join();
    }

    static Cost cost(Runnable work) {
        Cost before = spent();
        work.run();
        Cost after = spent();
        return new Cost(after.ui - before.ui, after.render - before.render, after.painting - before.painting);
    }

    /** Returns once nothing has been drawn, baked or decoded for a while. */
    static void settle() {
        for (int quiet = 0; quiet < 4; ) {
            double before = millis("QuantumRenderer", "ForkJoinPool", "Picture", "Squares");
            pause(QUIET_MILLIS);
            quiet = Math.abs(millis("QuantumRenderer", "ForkJoinPool", "Picture", "Squares") - before) < 0.2
                    ? quiet + 1
                    : 0;
        }
    }

    static void pause(long millis) {
        try {
            Thread.sleep(millis);
        } catch (InterruptedException stopped) {
            throw new IllegalStateException(stopped);
        }
    }

    private static Cost spent() {
        return new Cost(millis("JavaFX Application Thread"), millis("QuantumRenderer"), millis("ForkJoinPool"));
    }

    private static double millis(String... names) {
        long nanos = 0;
        for (var thread : THREADS.getThreadInfo(THREADS.getAllThreadIds())) {
            for (String name : names) {
                if (thread != null && thread.getThreadName().startsWith(name)) {
                    nanos += Math.max(0, THREADS.getThreadCpuTime(thread.getThreadId()));
                }
            }
        }
        return nanos / 1e6;
    }
}
