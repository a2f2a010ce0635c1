package highground.app;

import highground.cli.Highground;
import highground.forms.Refusal;
import highground.storage.Home;
import highground.storage.UnusableFile;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Optional;
import java.util.logging.Level;
import java.util.logging.Logger;

/** The entry point. It is no Application, because JavaFX would then refuse to start from the class path. */
public final class Main {
    /** Held, because a logger that nothing refers to forgets its level. */
    private static final Logger JAVAFX = Logger.getLogger("javafx");

    private Main() {}

    public static void main(String[] arguments) {
        // JavaFX warns at every start that it is on the class path.
        JAVAFX.setLevel(Level.SEVERE);
        System.exit(Highground.execute(Games.all(), Main::open, utf8(System.out), utf8(System.err), arguments));
    }

    private static void open(Optional<Path> file) throws UnusableFile {
        try {
            Home.checkFree(Home.usualFolder());
        } catch (UnusableFile taken) {
            AlreadyRunning.show();
            throw taken;
        }
        try {
            TabletApp.open(file);
        } catch (UnsupportedOperationException noDisplay) {
            throw new Refusal("The window cannot be opened: " + noDisplay.getMessage() + ".");
        }
    }

    private static PrintWriter utf8(PrintStream stream) {
        return new PrintWriter(stream, false, StandardCharsets.UTF_8);
    }
}
