package highground.cli;

import highground.combat.game.Rulesets;
import highground.scenario.Scenario;
import highground.storage.UnusableFile;
import highground.table.History;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "run", description = "Play a scenario, and print one line of JSON for each step.")
final class Run implements Callable<Integer> {
    private final Rulesets games;
    private final JsonLines json;

    @Parameters(paramLabel = "SCENARIO", description = "The scenario file.")
    Path file;

    @Option(names = "--save", paramLabel = "OUT", description = "Also save the fight as it stands after the last step.")
    @Nullable
    Path out;

    Run(Rulesets games, JsonLines json) {
        this.games = games;
        this.json = json;
    }

    @Override
    public Integer call() throws UnusableFile {
        try (TempPictures tempPictures = new TempPictures(games)) {
            Scenario scenario = tempPictures.files().scenario(file);
            if (out != null) {
                TempPictures.checkApart(file, out);
                TempPictures.checkApart(scenario.mapFile().orElse(file), out);
            }
            History played = scenario.play(json::line);
            if (out != null) {
                tempPictures.files().save(played.encounter(), out);
            }
        }
        return 0;
    }
}
