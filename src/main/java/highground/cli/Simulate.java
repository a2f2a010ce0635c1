package highground.cli;

import highground.combat.figure.Figure;
import highground.combat.figure.Side;
import highground.combat.game.Rulesets;
import highground.forms.Refusal;
import highground.storage.UnusableFile;
import highground.tactics.Rating;
import highground.tactics.RatingResult;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "simulate", description = "Play an encounter many times, and print one JSON object about how it goes.")
final class Simulate implements Callable<Integer> {
    private static final int MOST_FIGHTS = 1_000_000;
    private static final int BAR = 30;

    private final Rulesets games;
    private final JsonLines json;
    private final boolean onTerminal;

    @Spec
    CommandSpec spec;

    @Parameters(
            paramLabel = "FILE",
            description = "A map with figures, a saved encounter or a scenario, which is played first.")
    Path file;

    @Option(names = "--fights", paramLabel = "N", description = "400 by default.")
    int fights = Rating.USUAL_FIGHTS;

    @Option(names = "--seed", paramLabel = "S", description = "0 by default. The same seed gives the same output.")
    long seed;

    Simulate(Rulesets games, JsonLines json, boolean onTerminal) {
        this.games = games;
        this.json = json;
        this.onTerminal = onTerminal;
    }

    @Override
    public Integer call() throws UnusableFile {
        if (fights < 1 || fights > MOST_FIGHTS) {
            throw new ParameterException(
                    spec.commandLine(), "--fights is from 1 to " + MOST_FIGHTS + ", not " + fights);
        }
        try (TempPictures tempPictures = new TempPictures(games)) {
            Rating rating = new Rating(tempPictures.files().open(file).encounter(), fights, seed);
            RatingResult result = rating.play(Runtime.getRuntime().availableProcessors(), this::drawBar);
            Map<String, Object> report = report(rating.figures(), result);
            report.put("ignored", rating.ignored());
            json.print(report);
        } catch (Refusal refusal) {
            throw new UnusableFile(file, refusal.reason().replaceFirst("\\.$", ""));
        }
        return 0;
    }

    private void drawBar(RatingResult result) {
        int filled = (int) ((long) BAR * result.fights() / fights);
        if (onTerminal && 100L * result.fights() / fights > 100L * (result.fights() - 1) / fights) {
            String bar = "[" + "#".repeat(filled) + "-".repeat(BAR - filled) + "] " + result.fights() + " of " + fights;
            spec.commandLine()
                    .getErr()
                    .append('\r')
                    .append(result.fights() < fights ? bar : " ".repeat(bar.length()) + '\r')
                    .flush();
        }
    }

    private static Map<String, Object> report(List<Figure> figures, RatingResult result) {
        Map<String, Double> wins = new LinkedHashMap<>();
        Map<String, Object> down = new LinkedHashMap<>();
        for (Figure figure : figures) {
            if (!figure.side().equals(Side.NEUTRAL)) {
                wins.put(figure.side().name(), result.chance(figure.side()));
            }
            down.put(figure.id(), Map.of("down", result.downShare(figure.id())));
        }
        Map<String, Object> report = new LinkedHashMap<>();
        report.put("fights", result.fights());
        report.put("wins", wins);
        report.put("undecided", result.undecided());
        report.put("rounds", result.rounds(0.5));
        report.put("figures", down);
        return report;
    }
}
