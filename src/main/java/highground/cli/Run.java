package highground.cli;

import highground.scenario.AnyFile;
import highground.scenario.Scenario;
import highground.storage.UnusableFile;
import highground.table.History;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "run", description = "Play a scenario, and print one line of JSON for each step.")
final class Run extends FileCommand {

    @Parameters(paramLabel = "SCENARIO", description = "The scenario file.")
    Path file;

    @Option(names = "--save", paramLabel = "OUT", description = "Also save the fight as it stands after the last step.")
    @Nullable
    Path out;

    @Override
    void run(AnyFile files) throws UnusableFile {
        Scenario scenario = files.scenario(file);
        if (out != null) {
            checkApart(file, out);
            checkApart(scenario.mapFile().orElse(file), out);
        }
        History played = scenario.play(root.json::line);
        if (out != null) {
            files.save(played.encounter(), out);
        }
    }
}
