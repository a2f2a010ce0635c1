package highground.bench;

import java.awt.AWTException;
import java.awt.Robot;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** From starting the process to the End turn button on the screen, as a program that watches the screen sees it. */
public final class LaunchBench {
    static final int ACCENT = 0x4aa3ff;

    private static final Path APP = Path.of("target", "installer", "Highground", "bin", "Highground");
    private static final int RUNS = 7;
    private static final int PATIENCE_MILLIS = 60_000;

    private LaunchBench() {}

    /** Takes a prepared home folder. */
    public static void main(String[] arguments) throws AWTException, IOException, InterruptedException {
        if (!Files.isExecutable(APP)) {
            System.out.printf("%nThe launch was not measured: %s has not been built.%n", APP);
            return;
        }
        Robot eye = new Robot();
        Path reference = Path.of(arguments[0]);
        Path terrace = reference.resolveSibling("first-launch");
        ProcessBuilder plain = Bench.java(List.of("--enable-native-access=ALL-UNNAMED"), EmptyWindow.class);
        double[][] millis = new double[3][RUNS];
        // The first round only warms the disk's cache, and leaves a fight to resume.
        for (int run = -1; run < RUNS; run++) {
            millis[0][Math.max(0, run)] = timed(eye, plain);
            millis[1][Math.max(0, run)] = timed(eye, app(reference));
            millis[2][Math.max(0, run)] = timed(eye, app(terrace));
        }
        double empty = Report.median(millis[0]);
        Report.heading("Median ms from launch");
        Report.row("The reference scene / an empty window", Report.median(millis[1]), empty, "at most 2");
        Report.row("The terrace / an empty window", Report.median(millis[2]), empty, "");
    }

    private static ProcessBuilder app(Path home) {
        ProcessBuilder app = new ProcessBuilder(APP.toString());
        app.environment().put("HIGHGROUND_HOME", home.toString());
        return app;
    }

    private static double timed(Robot eye, ProcessBuilder program) throws IOException, InterruptedException {
        if (showsTheButton(eye)) {
            throw new IllegalStateException("Another window is on the screen.");
        }
        long start = System.nanoTime();
        Process process = program.redirectError(ProcessBuilder.Redirect.DISCARD).start();
        try {
            while (!showsTheButton(eye)) {
                if (!process.isAlive() || System.nanoTime() - start > PATIENCE_MILLIS * 1e6) {
                    throw new IllegalStateException(
                            "No window came from " + program.command().getFirst());
                }
                Pulses.pause(10);
            }
            return (System.nanoTime() - start) / 1e6;
        } finally {
            Pulses.pause(500);
            process.destroy();
            process.waitFor();
            Pulses.pause(300);
        }
    }

    private static boolean showsTheButton(Robot eye) {
        return (eye.getPixelColor(BothScreens.WIDTH - 40, BothScreens.HEIGHT - 24)
                                .getRGB()
                        & 0xffffff)
                == ACCENT;
    }
}
