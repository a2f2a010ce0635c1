package highground.app;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.stage.Stage;

/** Tells someone who started a second copy from an icon, and so has no terminal to read, why nothing opens. */
final class AlreadyRunning {
    private static final int SECONDS = 5;

    private AlreadyRunning() {}

    /** Returns when the window is closed, or after a few seconds. */
    static void show() {
        CompletableFuture<Boolean> seen = new CompletableFuture<>();
        try {
            Platform.startup(() -> {
                Label words = new Label("Highground is already running.\nUse that window, or close it first.");
                words.setStyle(
                        "-fx-background-color: #1b2028; -fx-text-fill: #eef1f5; -fx-font-size: 20; -fx-padding: 32;");
                Stage stage = new Stage();
                stage.setTitle("Already running");
                stage.setScene(new Scene(words));
                stage.setOnHidden(_ -> seen.complete(true));
                stage.show();
            });
            seen.completeOnTimeout(false, SECONDS, TimeUnit.SECONDS).join();
        } catch (UnsupportedOperationException _) {
            // There is no display, so the line on standard error will be read.
        }
    }
}
