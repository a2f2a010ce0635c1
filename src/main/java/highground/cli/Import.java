package highground.cli;

import highground.combat.game.Rulesets;
import highground.importers.MapFiles;
import highground.importers.OpenedMap;
import highground.importers.picture.MissingPicture;
import highground.storage.UnusableFile;
import highground.storage.library.LostPictures;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "import", description = "Convert a map of any kind to Highground’s own, with its picture beside it.")
final class Import implements Callable<Integer> {
    private final Rulesets games;

    @Spec
    CommandSpec spec;

    @Parameters(
            paramLabel = "FILE",
            description = "A picture, a Universal VTT, Foundry or Watabou file, or a Highground map.")
    Path file;

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "OUT",
            description = "The file to write.")
    Path out;

    Import(Rulesets games) {
        this.games = games;
    }

    @Override
    public Integer call() throws UnusableFile {
        TempPictures.checkApart(file, out);
        try (TempPictures tempPictures = new TempPictures(games)) {
            OpenedMap map =
                    new MapFiles(games, tempPictures.pictures()).open(file).measured(tempPictures.pictures());
            tempPictures.files().save(map.encounter(), out);
            PrintWriter lines = spec.commandLine().getOut();
            lines.println(map.summary());
            map.gridGuess().ifPresent(guess -> lines.println(guess.words()));
            map.missingPicture().map(MissingPicture::sentence).ifPresent(lines::println);
            LostPictures lost = LostPictures.of(map.encounter(), tempPictures.pictures());
            if (!lost.isEmpty()) {
                lines.println("Written" + lost.inExport());
            }
            map.leftOut().forEach(line -> lines.println("Left out: " + line));
            lines.flush();
        }
        return 0;
    }
}
