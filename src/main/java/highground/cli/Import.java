package highground.cli;

import highground.importers.MapFiles;
import highground.importers.OpenedMap;
import highground.scenario.AnyFile;
import highground.storage.UnusableFile;
import highground.storage.library.LostPictures;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "import", description = "Convert a map of any kind to Highground’s own, with its picture beside it.")
final class Import extends FileCommand {

    @Parameters(
            paramLabel = "FILE",
            description =
                    "A picture, a PDF, a Universal VTT, Foundry or Watabou file, a Foundry module, or a Highground map.")
    Path file;

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "OUT",
            description = "The file to write.")
    Path out;

    @Option(
            names = {"--scene", "--page"},
            paramLabel = "N",
            description = "Which scene of a module or page of a PDF, from 1.")
    int scene;

    @Override
    void run(AnyFile files) throws UnusableFile {
        checkApart(file, out);
        OpenedMap map = chosen(new MapFiles(root.games, pictures).open(file)).measured(pictures);
        files.save(map.encounter(), out);
        say(map.summary());
        map.gridGuess().ifPresent(guess -> say(guess.words()));
        map.missingPicture().ifPresent(missing -> say(missing.sentence()));
        LostPictures lost = LostPictures.of(map.encounter(), pictures);
        if (!lost.isEmpty()) {
            say("Written" + lost.inExport());
        }
        map.leftOut().forEach(line -> say("Left out: " + line));
    }

    private OpenedMap chosen(OpenedMap first) throws UnusableFile {
        int count = Math.max(1, first.scenes().names().size());
        if (scene < 0 || scene > count) {
            throw new UnusableFile(file, "it has no scene or page " + scene + "; the last is " + count);
        }
        return scene == 0 || scene - 1 == first.scenes().chosen()
                ? first
                : first.scenes().open(scene - 1);
    }
}
