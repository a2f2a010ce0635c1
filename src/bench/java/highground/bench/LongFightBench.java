package highground.bench;

import highground.app.Games;
import highground.combat.Encounter;
import highground.storage.Home;
import highground.storage.UnusableFile;
import highground.storage.library.Library;
import highground.table.Table;
import highground.view.Viewer;
import java.nio.file.Path;

/** What a command costs late in a fight and early in one, with both views made and the step on the disk. */
public final class LongFightBench {
    private static final int SAMPLES = 50;

    private LongFightBench() {}

    /** Takes a prepared home folder. */
    public static void main(String[] arguments) throws UnusableFile {
        try (Home home = Home.open(Path.of(arguments[0]), Games.all())) {
            Encounter start = home.library().peek(home.library().lastOpened().orElseThrow());
            LongFight late = playedTo(LongFight.COMMANDS - SAMPLES / 2, home, start);
            LongFight early = playedTo(SAMPLES / 2, home, start);
            double[] lateMillis = new double[SAMPLES];
            double[] earlyMillis = new double[SAMPLES];
            // By turns, so that both meet the same warm code and the same disk.
            for (int i = 0; i < SAMPLES; i++) {
                lateMillis[i] = timed(late, home);
                earlyMillis[i] = timed(early, home);
            }
            Report.heading("Median ms, saving included");
            Report.row(
                    "Command 5,000 / command 50", Report.median(lateMillis), Report.median(earlyMillis), "at most 1.5");
        }
    }

    private static LongFight playedTo(int commands, Home home, Encounter start) {
        Library.Opened opened = home.library().create(start);
        Table table = new Table(opened.history(), opened.journal());
        table.listen(_ -> {
            table.screen(Viewer.GM);
            table.screen(Viewer.PLAYERS);
        });
        LongFight fight = new LongFight(table);
        for (int i = 0; i < commands; i++) {
            timed(fight, home);
        }
        return fight;
    }

    private static double timed(LongFight fight, Home home) {
        long start = System.nanoTime();
        fight.playOne();
        if (!home.flush()) {
            throw new IllegalStateException("A step was not saved.");
        }
        return (System.nanoTime() - start) / 1e6;
    }
}
