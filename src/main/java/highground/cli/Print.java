package highground.cli;

import highground.importers.OpenedMap;
import highground.print.Paper;
import highground.print.Printout;
import highground.scenario.AnyFile;
import highground.storage.UnusableFile;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "print",
        description = "Write a map as a PDF to print, at one inch a cell, across pages and without secrets.")
final class Print extends FileCommand {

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

    @Override
    void run(AnyFile files) throws UnusableFile {
        checkApart(file, out);
        OpenedMap map = files.open(file).measured(pictures);
        say(new Printout(pictures, paper).write(map.encounter(), out));
        map.gridGuess().ifPresent(guess -> say(guess.words()));
        map.missingPicture().ifPresent(missing -> say(missing.sentence()));
    }
}
