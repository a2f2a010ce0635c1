package highground.cli;

import highground.combat.game.Rulesets;
import highground.importers.OpenedMap;
import highground.importers.picture.MissingPicture;
import highground.print.Paper;
import highground.print.Printout;
import highground.storage.UnusableFile;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "print",
        description = "Write a map as a PDF to print, at one inch a cell, across pages and without secrets.")
final class Print implements Callable<Integer> {
    private final Rulesets games;

    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "FILE", description = "A map of any kind, a saved encounter, or a scenario to play first.")
    Path file;

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "OUT.pdf",
            description = "The file to write.")
    Path out;

    @Option(names = "--paper", paramLabel = "a4|letter", description = "The paper’s size; a4 by default.")
    Paper paper = Paper.A4;

    Print(Rulesets games) {
        this.games = games;
    }

    @Override
    public Integer call() throws UnusableFile {
        TempPictures.checkApart(file, out);
        try (TempPictures tempPictures = new TempPictures(games)) {
            OpenedMap map = tempPictures.files().open(file).measured(tempPictures.pictures());
            PrintWriter lines = spec.commandLine().getOut();
            lines.println(new Printout(tempPictures.pictures(), paper).write(map.encounter(), out));
            map.gridGuess().ifPresent(guess -> lines.println(guess.words()));
            map.missingPicture().map(MissingPicture::sentence).ifPresent(lines::println);
        }
        return 0;
    }
}
