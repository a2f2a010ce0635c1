package highground.ui.tablet.parts;

import highground.ui.touch.Bound;
import java.util.Optional;
import javafx.fxml.FXML;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;

/** A panel that is laid out in FXML. Its footer is the node called "footer", if the file defines one. */
public abstract class FxmlPanel<V> extends Bound<V> implements Panel {
    private final String title;

    @FXML
    private @Nullable Node footer;

    protected FxmlPanel(String title) {
        this.title = title;
    }

    @Override
    public String title() {
        return title;
    }

    @Override
    public Optional<Node> footer() {
        return Optional.ofNullable(footer);
    }
}
