package highground.ui.tablet.parts;

import java.util.Collection;
import java.util.function.Function;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.Pane;

/** Showing, styling and scrolling to nodes. */
public final class Layouts {
    private Layouts() {}

    /** A node that is not shown takes no room either. */
    public static void show(Node node, boolean shown) {
        node.setVisible(shown);
        node.setManaged(shown);
    }

    /** Gives the pane a node for each item, in place of what it held. */
    public static <T> void fill(Pane pane, Collection<T> items, Function<T, ? extends Node> node) {
        pane.getChildren().setAll(items.stream().map(node).toList());
    }

    public static void style(Node node, String styleClass, boolean on) {
        if (!on) {
            node.getStyleClass().remove(styleClass);
        } else if (!node.getStyleClass().contains(styleClass)) {
            node.getStyleClass().add(styleClass);
        }
    }

    /** Scrolls no further than it takes to have the node in view. */
    public static void reveal(Node node) {
        if (node.getScene() == null) {
            return;
        }
        node.getScene().getRoot().applyCss();
        node.getScene().getRoot().layout();
        for (Parent parent = node.getParent(); parent != null; parent = parent.getParent()) {
            if (parent instanceof ScrollPane pane) {
                Bounds place = pane.getContent().sceneToLocal(node.localToScene(node.getLayoutBounds()));
                double seen = pane.getViewportBounds().getHeight();
                double spare = pane.getContent().getLayoutBounds().getHeight() - seen;
                if (spare > 0) {
                    double top =
                            Math.min(Math.max(pane.getVvalue() * spare, place.getMaxY() + 12 - seen), place.getMinY());
                    pane.setVvalue(Math.clamp(top / spare, 0, 1));
                }
            }
        }
    }
}
