package highground.ui.tablet.parts;

import highground.storage.Spelling;
import highground.storage.UnusableFile;
import java.nio.file.InvalidPathException;
import java.util.function.Consumer;
import javafx.application.Platform;

/** Slow work with files, off the UI thread. */
public final class OffThread {
    /** Work that may find a file unusable. */
    @FunctionalInterface
    public interface Work<T> {
        T run() throws UnusableFile;
    }

    private OffThread() {}

    /** Both consumers are called on the UI thread; the second gets the sentence for the user. */
    public static <T> void run(Work<T> work, Consumer<T> done, Consumer<String> failed) {
        Thread.ofPlatform().daemon().name("files").start(() -> {
            try {
                T result = work.run();
                Platform.runLater(() -> done.accept(result));
            } catch (UnusableFile unusable) {
                Platform.runLater(() -> failed.accept(String.valueOf(unusable.getMessage())));
            } catch (InvalidPathException invalid) {
                Platform.runLater(() -> failed.accept(Spelling.refusal(invalid).getMessage()));
            } catch (OutOfMemoryError _) {
                Platform.runLater(() -> failed.accept("There is not enough memory for that."));
            }
        });
    }
}
