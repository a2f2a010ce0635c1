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

    Import(Rulesets games) {
        this.games = games;
    }

    @Override
    public Integer call() throws UnusableFile {
        TempPictures.checkApart(file, out);
        try (TempPictures tempPictures = new TempPictures(games)) {
            OpenedMap map = chosen(new MapFiles(games, tempPictures.pictures()).open(file))
                    .measured(tempPictures.pictures());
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
