package highground.storage.journal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import highground.storage.Disk;
import highground.storage.Home;
import highground.storage.Samples;
import highground.storage.UnusableFile;
import highground.storage.library.Library;
import highground.table.History;
import highground.table.Step;
import java.io.BufferedReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Kills a real process while it plays and saves. {@code -Dkills=200} makes it thorough. */
class KillTest {
    @TempDir
    Path folder;

    /** Plays on from wherever the home was left, and prints each history before it is kept. */
    static final class Player {
        public static void main(String[] arguments) throws UnusableFile {
            Home home = Home.open(Path.of(arguments[0]), Samples.GAMES);
            Library.Opened opened =
                    home.library().open(home.library().lastOpened().orElseThrow());
            Random random = new Random(Long.parseLong(arguments[1]));
            History history = opened.history();
            System.out.println(fingerprint(history));
            for (int step = 0; step < 10_000; step++) {
                int choice = random.nextInt(10);
                history = choice < 3 && history.canUndo()
                        ? history.undone()
                        : choice < 4 && history.canRedo()
                                ? history.redone()
                                : Samples.then(history, random.nextInt(1_000_000));
                System.out.println(fingerprint(history));
                opened.journal().keep(history);
                // Nobody taps faster than the disk writes. This also makes most kills land within a save.
                home.flush();
            }
        }
    }

    /** The current step, and the newest hundred with their boards. */
    static String fingerprint(History history) {
        List<Step> steps = history.steps();
        List<String> newest = steps.subList(Math.max(0, steps.size() - 100), steps.size()).stream()
                .map(step -> step.number() + " " + step.encounter().dice().seed() + " "
                        + step.encounter().board().tile(1, 1).ground())
                .toList();
        return history.step().number() + ":" + newest.hashCode();
    }

    @Test
    void itReopensAtTheLastStepOrTheOneBefore() throws Exception {
        try (Home home = Home.open(folder, Samples.GAMES)) {
            home.library().create(Samples.yard());
        }
        Random random = new Random(9);
        for (int kill = 0; kill < Integer.getInteger("kills", 4); kill++) {
            List<String> played = playUntilKilled(random);
            // Reading changes nothing, so the next process meets all that this one left behind.
            Path fight = Disk.list(folder.resolve("library")).getFirst();
            StepReader.Found found = new StepReader(fight, Samples.GAMES).all();
            assertEquals(Optional.empty(), found.notice());
            assertTrue(
                    played.subList(played.size() - 2, played.size()).contains(fingerprint(found.history())),
                    "kill " + kill);
        }
    }

    private List<String> playUntilKilled(Random random) throws Exception {
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-XX:+UseSerialGC",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Player.class.getName(),
                        folder.toString(),
                        Integer.toString(random.nextInt()))
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        try (BufferedReader lines = process.inputReader()) {
            List<String> played = new ArrayList<>();
            for (int count = random.nextInt(2, 30); count > 0; count--) {
                played.add(Objects.requireNonNull(lines.readLine(), "The process ended by itself"));
                if (played.size() == 1) {
                    assertThrows(UnusableFile.class, () -> Home.checkFree(folder));
                }
            }
            LockSupport.parkNanos(random.nextInt(10_000_000));
            // Through its handle, because the process itself would also close the pipe that is still to be read.
            process.toHandle().destroyForcibly();
            process.waitFor();
            lines.lines().forEach(played::add);
            return played;
        } finally {
            process.destroyForcibly();
        }
    }
}
