package highground.cli;

import highground.combat.game.Rulesets;
import highground.forms.Refusal;
import highground.storage.Home;
import highground.storage.PathEncoding;
import highground.storage.UnusableFile;
import highground.view.Version;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ScopeType;

/** The root command. It exits with 0 when done, 1 for a file that cannot be used, and 2 for wrong arguments. */
@Command(
        name = "highground",
        description = "A battle map for a touchscreen tablet and a TV. With no command, opens the app.",
        mixinStandardHelpOptions = true,
        scope = ScopeType.INHERIT,
        subcommands = {
            Run.class,
            Simulate.class,
            Render.class,
            Print.class,
            Info.class,
            Import.class,
            StatBlocksCommand.class
        })
public final class Highground implements Callable<Integer> {
    final Rulesets games;
    final JsonLines json;
    private final App app;

    @Parameters(
            arity = "0..1",
            paramLabel = "FILE",
            description = "A map of any kind, a saved encounter or a scenario.")
    @Nullable
    Path file;

    /** Shows the window, and returns when it is closed. */
    @FunctionalInterface
    public interface App {
        void open(Optional<Path> file) throws UnusableFile;
    }

    private Highground(Rulesets games, App app, JsonLines json) {
        this.games = games;
        this.json = json;
        this.app = app;
    }

    /** Gives the exit status. Both the JSON and the messages are standard output, each in its own encoding. */
    public static int execute(
            Rulesets games, App app, PrintWriter json, PrintWriter out, PrintWriter err, String... arguments) {
        Highground root = new Highground(games, app, new JsonLines(json));
        // Setting up the parser takes a tenth of a launch, and most launches have nothing to parse.
        return arguments.length == 0 ? root.open(err) : root.parse(out, err, arguments);
    }

    private int open(PrintWriter err) {
        try {
            return call();
        } catch (UnusableFile | RuntimeException failure) {
            return complain(err, cause(failure), ExitCode.SOFTWARE);
        }
    }

    private int parse(PrintWriter out, PrintWriter err, String... arguments) {
        CommandLine line = new CommandLine(this)
                .addSubcommand(new Serve(games, json, Home::usualFolder))
                .addSubcommand(new CampaignCommand(games, json, Home::usualFolder))
                .registerConverter(Path.class, Path::of)
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setOut(out)
                .setErr(err)
                .setParameterExceptionHandler((wrong, _) -> wrong.getCause() instanceof InvalidPathException invalid
                        ? complain(err, cause(invalid), ExitCode.SOFTWARE)
                        : complain(err, usage(wrong), ExitCode.USAGE))
                .setExecutionExceptionHandler(
                        (failure, _, _) -> complain(err, cause(failure, arguments), ExitCode.SOFTWARE));
        line.getCommandSpec().version(Version.line());
        try {
            return line.execute(arguments);
        } catch (OutOfMemoryError _) {
            return complain(
                    err, String.join(" ", arguments) + ": there is not enough memory for it.", ExitCode.SOFTWARE);
        } finally {
            out.flush();
        }
    }

    @Override
    public Integer call() throws UnusableFile {
        if (file != null && !Files.exists(file)) {
            throw new UnusableFile(file, "there is no such file or command");
        }
        app.open(Optional.ofNullable(file));
        return ExitCode.OK;
    }

    private static String usage(ParameterException wrong) {
        return wrong.getMessage() + ". Try “"
                + wrong.getCommandLine().getCommandSpec().qualifiedName() + " --help”.";
    }

    private static String cause(Exception failure, String... arguments) {
        return switch (failure) {
            case UnusableFile unusable -> unusable.getMessage();
            case InvalidPathException invalid -> PathEncoding.refusal(invalid).getMessage();
            case Refusal refusal -> refusal.reason();
            default -> String.join(" ", arguments) + ": Highground failed (" + failure + ").";
        };
    }

    private static int complain(PrintWriter err, String message, int status) {
        err.println("highground: " + message.replaceAll("\\R", " "));
        err.flush();
        return status;
    }
}
