package highground.bench;

import highground.geometry.Block;
import highground.geometry.Cell;
import highground.geometry.Meters;
import highground.movement.Reach;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Checks the peers' answers against ours, times both, and prints the ratios. */
public final class ModelBench {
    /** Of warm-up, and as many of measuring, for each piece of work. */
    private static final int SECONDS = 3;

    private ModelBench() {}

    public static void main(String[] args) throws RunnerException {
        Moor moor = new Moor();
        double cellsToOurs = checkReach(moor);
        checkRoutes(moor);
        Map<String, Double> micros = measure();
        Report.heading("Median microseconds");
        Report.row(
                "SquidLib's reach / ours with terrain, for as many cells",
                micros.get("reachSquidLib") / cellsToOurs,
                micros.get("reachHilly"),
                "at least 4");

        row(micros, "gdx-ai's route across / ours", "routeGdxAi", "routeHilly", "at least 3");
        row(micros, "A door among 10,000 walls, six seeing / SquidLib's reach", "door", "reachSquidLib", "at most 3");
        row(
                micros,
                "A move on ten times the cells and walls / on the small map",
                "moveLarge",
                "moveSmall",
                "at most 2");
        row(
                micros,
                "A move on three floors of 60 × 60 / on one of 104 × 104",
                "moveStoreys",
                "moveSpread",
                "at most 2");
        row(micros, "The same beside an open well in every room", "moveWells", "moveSpread", "at most 2");
        row(micros, "A torch bearer's move among 100 lamps / by day", "torchByNight", "torchByDay", "at most 1.5");
    }

    private static Map<String, Double> measure() throws RunnerException {
        Map<String, Double> micros = new HashMap<>();
        for (RunResult result : new Runner(new OptionsBuilder()
                        .include(ModelWork.class.getName())
                        .mode(org.openjdk.jmh.annotations.Mode.SampleTime)
                        .timeUnit(TimeUnit.MICROSECONDS)
                        .forks(2)
                        .warmupIterations(SECONDS)
                        .warmupTime(TimeValue.seconds(1))
                        .measurementIterations(SECONDS)
                        .measurementTime(TimeValue.seconds(1))
                        .shouldFailOnError(true)
                        .verbosity(VerboseMode.SILENT)
                        .build())
                .run()) {
            micros.put(
                    result.getPrimaryResult().getLabel(),
                    result.getPrimaryResult().getStatistics().getPercentile(50));
        }
        return micros;
    }

    private static void row(Map<String, Double> micros, String label, String work, String against, String target) {
        Report.row(label, micros.get(work), micros.get(against), target);
    }

    /** SquidLib counts its limit in steps, so it goes farther than 108 m; this gives how many cells it covers for each of ours. */
    private static double checkReach(Moor moor) {
        SquidPeer squid = new SquidPeer(moor);
        Meters limit = Meters.of(Moor.REACH);
        long theirs = 0;
        long flat = 0;
        long hilly = 0;
        for (Cell origin : moor.origins) {
            double[][] scan = squid.scan(origin);
            Reach ours = Reach.from(moor.flat, origin, limit);
            Reach overHills = Reach.from(moor.hilly, origin, limit);
            for (Cell cell : new Block(0, 0, Moor.SIDE, Moor.SIDE).cells()) {
                double peer = scan[cell.x()][cell.y()];
                double own = ours.cost(cell).orElse(limit).value();
                if (Math.abs(Math.min(peer, Moor.REACH) - own) > 0.01) {
                    throw new IllegalStateException(
                            "From " + origin + " to " + cell + ": " + own + " m, SquidLib " + peer);
                }
                theirs += peer < Meters.ENDLESS.value() ? 1 : 0;
                flat += ours.cost(cell).isPresent() ? 1 : 0;
                hilly += overHills.cost(cell).isPresent() ? 1 : 0;
            }
        }
        System.out.printf(
                "Reach agrees with SquidLib's on flat ground. Cells per scan: SquidLib %d, ours %d flat and %d hilly.%n",
                theirs / Moor.QUERIES, flat / Moor.QUERIES, hilly / Moor.QUERIES);
        return (double) theirs / hilly;
    }

    private static void checkRoutes(Moor moor) {
        GdxPeer gdx = new GdxPeer(moor.hilly);
        for (int query = 0; query < Moor.QUERIES; query++) {
            Cell from = moor.starts.get(query);
            Cell to = moor.goals.get(query);
            double own = Reach.route(moor.hilly, from, to).orElseThrow().cost().value();
            if (Math.abs(gdx.meters(from, to) - own) > 0.01) {
                throw new IllegalStateException(
                        "From " + from + " to " + to + ": " + own + " m, gdx-ai " + gdx.meters(from, to));
            }
        }
        System.out.println("Routes cost the same as gdx-ai's, with terrain and heights.");
    }
}
