package highground.ui.touch;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.fxml.FXMLLoader;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.Pane;
import org.jspecify.annotations.Nullable;

/** The controller of the FXML file that has its name and lies in its package. */
public abstract class FxmlController {
    private @Nullable Parent root;

    /**
     * The file names no controller: it gets this one, whose collaborators came through its constructor. A node whose
     * visibility it binds takes no room while it is hidden, unless its style is "keeps-place".
     *
     * @param included the controllers of the files that it includes
     */
    protected final Parent load(Object... included) {
        FXMLLoader loader = new FXMLLoader(getClass().getResource(getClass().getSimpleName() + ".fxml"));
        loader.setController(this);
        loader.setControllerFactory(wanted ->
                Stream.of(included).filter(wanted::isInstance).findFirst().orElseThrow());
        try {
            root = loader.load();
        } catch (IOException broken) {
            throw new UncheckedIOException(broken);
        }
        collapseHidden(root);
        loader.getNamespace().values().forEach(FxmlController::collapseHidden);
        return node();
    }

    public Parent node() {
        return Objects.requireNonNull(root);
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
            pane.getChildren().forEach(FxmlController::collapseHidden);
        }
    }
}
