package highground.bench;

import highground.storage.UnusableFile;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;

/** The memory that both screens hold through a long fight on the reference scene. Linux only. */
public final class MemoryBench {
    private static final int COMMANDS_A_FRAME = 5;
    private static final int STAGE = 1_000;

    private MemoryBench() {}

    /** Takes a prepared home folder. */
    public static void main(String[] arguments) throws UnusableFile, IOException {
        BothScreens screens = new BothScreens(Path.of(arguments[0]));
        LongFight fight = new LongFight(screens.tablet.table());
        System.out.printf(
                "%n%-20s %9s %9s  %s%n", "MB, after commands", "resident", "live heap", "target: 500, and flat");
        report(0);
        for (int played = STAGE; played <= LongFight.COMMANDS; played += STAGE) {
            Pulses.frames(STAGE / COMMANDS_A_FRAME, _ -> {
                for (int i = 0; i < COMMANDS_A_FRAME; i++) {
                    fight.playOne();
                }
            });
            Pulses.settle();
            report(played);
        }
        System.out.printf("The most that was ever resident: %d MB%n", megabytes("VmHWM"));
        System.exit(0);
    }

    private static void report(int played) throws IOException {
        long resident = megabytes("VmRSS");
        ManagementFactory.getMemoryMXBean().gc();
        long heap = ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() >> 20;
        System.out.printf("%-20d %9d %9d%n", played, resident, heap);
    }

    private static long megabytes(String key) throws IOException {
        return Files.readAllLines(Path.of("/proc/self/status")).stream()
                .filter(line -> line.startsWith(key))
                .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")) >> 10)
                .findFirst()
                .orElseThrow();
    }
}
