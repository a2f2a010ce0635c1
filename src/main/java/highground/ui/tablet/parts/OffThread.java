package highground.ui.tablet.parts;

import highground.storage.PathEncoding;
import highground.storage.UnusableFile;
import java.nio.file.InvalidPathException;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import javafx.application.Platform;

/** Slow work with files, off the UI thread. */
public final class OffThread {
    private static final Set<Thread> WRITERS = ConcurrentHashMap.newKeySet();

    /** Work that may find a file unusable. */
    @FunctionalInterface
    public interface Work<T> {
        T run() throws UnusableFile;
    }

    private OffThread() {}

    /** Both consumers are called on the UI thread; the second gets the sentence for the user. */
    public static <T> void run(Work<T> work, Consumer<T> done, Consumer<String> failed) {
        start(work, done, failed);
    }

    /** The same for work that writes a file for the user, which Quit must not cut short. */
    public static <T> void write(Work<T> work, Consumer<T> done, Consumer<String> failed) {
        WRITERS.removeIf(writer -> !writer.isAlive());
        WRITERS.add(start(work, done, failed));
    }

    public static boolean isWriting() {
        return WRITERS.stream().anyMatch(Thread::isAlive);
    }

    /** Not for the UI thread. */
    public static void finishWriting() {
        try {
            for (Thread writer : WRITERS) {
                writer.join();
            }
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
    }

    private static <T> Thread start(Work<T> work, Consumer<T> done, Consumer<String> failed) {
        return Thread.ofPlatform().daemon().name("files").start(() -> {
            try {
                T result = work.run();
                Platform.runLater(() -> done.accept(result));
            } catch (UnusableFile unusable) {
                Platform.runLater(() -> failed.accept(unusable.getMessage()));
            } catch (InvalidPathException invalid) {
                Platform.runLater(
                        () -> failed.accept(PathEncoding.refusal(invalid).getMessage()));
            } catch (CancellationException _) {
                // The user has stopped it, and waits for nothing.
            } catch (OutOfMemoryError _) {
                Platform.runLater(() -> failed.accept("There is not enough memory for that."));
            }
        });
    }
}
