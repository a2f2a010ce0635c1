package highground.app;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import javafx.application.Platform;
import javafx.stage.Window;

/** Opens the app and closes it again. The installer's build watches this, to learn which classes a launch needs. */
public final class LaunchTraining {
    private static final int SECONDS = 4;

    private LaunchTraining() {}

    public static void main(String[] arguments) {
        Window.getWindows()
                .subscribe(() -> CompletableFuture.delayedExecutor(SECONDS, TimeUnit.SECONDS, Platform::runLater)
                        .execute(() -> List.copyOf(Window.getWindows()).forEach(Window::hide)));
        Main.main(arguments);
    }
}
