package highground.bench;

import highground.app.Games;
import highground.combat.Encounter;
import highground.combat.figure.Figure;
import highground.combat.figure.Side;
import highground.storage.UnusableFile;
import highground.storage.library.ReadyMaps;
import highground.tactics.Rating;
import highground.tactics.Tactician;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/** Suggestions and simulated fights, against SquidLib's scan. */
public final class TacticsBench {
    private static final int FIGHTS = 400;

    private TacticsBench() {}

    public static void main(String[] arguments) throws UnusableFile {
        Moor moor = new Moor();
        SquidPeer squid = new SquidPeer(moor);
        double scan = millis(300, i -> squid.scan(moor.origins.get(i % Moor.QUERIES)));
        Encounter reference = Reference.fight();
        List<Figure> foes = reference.figures().stream()
                .filter(figure -> figure.side().equals(Side.FOES))
                .toList();
        Tactician tactician = new Tactician(_ -> List.of());
        Encounter terrace = new ReadyMaps(Games.all()).read("terrace.json");
        Report.heading("Median ms");
        Report.row(
                "A suggestion in the reference scene / SquidLib's scan",
                millis(
                        20 * foes.size(),
                        i -> tactician.alone(
                                reference, foes.get(i % foes.size()).id())),
                scan,
                "at most 2");
        double one = millis(5, i -> new Rating(terrace, FIGHTS, i).play(1, _ -> {})) / FIGHTS;
        double two = millis(5, i -> new Rating(terrace, FIGHTS, i).play(2, _ -> {})) / FIGHTS;
        Report.row("A whole terrace fight / SquidLib's scan", one, scan, "at most 5");
        Report.row("A fight on one core / on two", one, two, "at least 1.7");
    }

    /** After as many runs of warm-up. */
    private static double millis(int runs, IntConsumer work) {
        IntStream.range(0, runs).forEach(work);
        return Report.median(IntStream.range(0, runs)
                .mapToDouble(run -> {
                    long start = System.nanoTime();
                    work.accept(run);
                    return (System.nanoTime() - start) / 1e6;
                })
                .toArray());
    }
}
