package highground.ui.touch;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.stream.Stream;
import javafx.fxml.FXMLLoader;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.Pane;
import org.jspecify.annotations.Nullable;

/** Loads the FXML file that has a controller's name and lies in its package. */
public final class Fxml {
    private Fxml() {}

    /**
     * The file names no controller: it gets this one, whose collaborators came through its constructor. A node whose
     * visibility it binds takes no room while it is hidden, unless its style is "keeps-place".
     *
     * @param included the controllers of the files that it includes
     */
    public static Parent load(Object controller, Object... included) {
        Class<?> type = controller.getClass();
        FXMLLoader loader = new FXMLLoader(type.getResource(type.getSimpleName() + ".fxml"));
        loader.setController(controller);
        loader.setControllerFactory(wanted ->
                Stream.of(included).filter(wanted::isInstance).findFirst().orElseThrow());
        try {
            Parent root = loader.load();
            Stream.concat(Stream.of(root), loader.getNamespace().values().stream())
                    .forEach(Fxml::collapseHidden);
            return root;
        } catch (IOException broken) {
            throw new UncheckedIOException(broken);
        }
    }

    private static void collapseHidden(@Nullable Object loaded) {
        if (loaded instanceof Node node
                && node.visibleProperty().isBound()
                && !node.getStyleClass().contains("keeps-place")) {
            node.managedProperty().bind(node.visibleProperty());
        }
        if (loaded instanceof ScrollPane scroll) {
            collapseHidden(scroll.getContent());
        } else if (loaded instanceof Pane pane) {
            pane.getChildren().forEach(Fxml::collapseHidden);
        }
    }
}
