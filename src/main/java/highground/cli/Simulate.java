package highground.cli;

import highground.combat.figure.Figure;
import highground.combat.figure.Side;
import highground.forms.Refusal;
import highground.scenario.AnyFile;
import highground.storage.UnusableFile;
import highground.tactics.Rating;
import highground.tactics.RatingResult;
import java.io.Console;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;

@Command(name = "simulate", description = "Play an encounter many times, and print one JSON object about how it goes.")
final class Simulate extends FileCommand {
    private static final int MOST_FIGHTS = 1_000_000;
    private static final int BAR = 30;

    private final boolean onTerminal = Stream.ofNullable(System.console()).anyMatch(Console::isTerminal);

    @Parameters(
            paramLabel = "FILE",
            description = "A map with figures, a saved encounter or a scenario, which is played first.")
    Path file;

    @Option(names = "--fights", paramLabel = "N", description = "400 by default.")
    int fights = Rating.USUAL_FIGHTS;

    @Option(names = "--seed", paramLabel = "S", description = "0 by default. The same seed gives the same output.")
    long seed;

    @Override
    void run(AnyFile files) throws UnusableFile {
        if (fights < 1 || fights > MOST_FIGHTS) {
            throw new ParameterException(
                    spec.commandLine(), "--fights is from 1 to " + MOST_FIGHTS + ", not " + fights);
        }
        try {
            Rating rating = new Rating(files.open(file).encounter(), fights, seed);
            RatingResult result = rating.play(Runtime.getRuntime().availableProcessors(), this::drawBar);
            Map<String, Object> report = report(rating.figures(), result);
            report.put("ignored", rating.ignored());
            root.json.print(report);
        } catch (Refusal refusal) {
            throw new UnusableFile(file, refusal.reason().replaceFirst("\\.$", ""));
        }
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
