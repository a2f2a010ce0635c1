package highground.app;

import highground.cli.Highground;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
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
        System.exit(Highground.execute(Games.all(), _ -> {}, utf8(System.out), utf8(System.err), arguments));
    }

    private static PrintWriter utf8(PrintStream stream) {
        return new PrintWriter(stream, false, StandardCharsets.UTF_8);
    }
}
