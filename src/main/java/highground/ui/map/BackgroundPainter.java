package highground.ui.map;

import java.util.concurrent.ForkJoinPool;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.application.Platform;

/** Paints off the JavaFX thread, and hands the result or the failure back to it. */
public final class BackgroundPainter {
    private BackgroundPainter() {}

    public static <T> void later(Supplier<T> painting, Consumer<T> done, Consumer<Throwable> failed) {
        ForkJoinPool.commonPool().execute(() -> {
            try {
                T painted = painting.get();
                Platform.runLater(() -> done.accept(painted));
            } catch (RuntimeException | OutOfMemoryError failure) {
                Platform.runLater(() -> failed.accept(failure));
            }
        });
    }
}
