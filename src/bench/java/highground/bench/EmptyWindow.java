package highground.bench;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import javafx.application.Platform;
import javafx.fxml.FXML;
import javafx.fxml.FXMLLoader;
import javafx.scene.Scene;
import javafx.stage.Stage;

/** The launch's baseline: a window of one FXML pane, in the color of the End turn button. */
public final class EmptyWindow {
    private static final String FXML =
            "<?import javafx.scene.layout.*?><StackPane style='-fx-background-color: #%06x'/>"
                    .formatted(LaunchBench.ACCENT);

    private EmptyWindow() {}

    public static void main(String[] arguments) {
        Platform.startup(() -> Platform.runLater(EmptyWindow::show));
    }

    private static void show() {
        try {
            Stage stage = new Stage();
            stage.setScene(new Scene(
                    new FXMLLoader().load(new ByteArrayInputStream(FXML.getBytes(StandardCharsets.UTF_8))),
                    BothScreens.WIDTH,
                    BothScreens.HEIGHT));
            stage.setX(0);
            stage.setY(0);
            stage.show();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
