package highground.app;

import highground.cli.Highground;
import highground.forms.Refusal;
import highground.storage.FileHandover;
import highground.storage.Home;
import highground.storage.UnusableFile;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.logging.Level;
import java.util.logging.Logger;

/** The entry point. It is no Application, because JavaFX would then refuse to start from the class path. */
public final class Main {
    /** Held, because a logger that nothing refers to forgets its level. */
    private static final Logger JAVAFX = Logger.getLogger("javafx");

    /** Long enough for a first copy that is still starting. */
    private static final Duration PATIENCE = Duration.ofSeconds(15);

    private Main() {}

    public static void main(String[] arguments) {
        // JavaFX warns at every start that it is on the class path.
        JAVAFX.setLevel(Level.SEVERE);
        // Java 2D reads this once, at the first picture that is decoded, and would else need a display.
        System.setProperty("java.awt.headless", "true");
        LaunchCache.keepUsable();
        System.exit(Highground.execute(
                Games.all(),
                Main::open,
                new PrintWriter(System.out, false, StandardCharsets.UTF_8),
                new PrintWriter(System.out, false, System.out.charset()),
                new PrintWriter(System.err, false, System.err.charset()),
                arguments));
    }

    private static void open(Optional<Path> file) throws UnusableFile {
        try {
            Home.checkFree(Home.usualFolder());
        } catch (UnusableFile taken) {
            if (file.isPresent() && handedOver(file.get())) {
                return;
            }
            AlreadyRunning.show();
            throw taken;
        }
        try {
            TabletApp.open(file);
        } catch (UnsupportedOperationException noDisplay) {
            throw new Refusal("The window cannot be opened: " + noDisplay.getMessage() + ".");
        }
    }

    private static boolean handedOver(Path file) {
        try (FileHandover handover = new FileHandover(Home.usualFolder())) {
            return handover.hand(file, PATIENCE);
        }
    }
}
