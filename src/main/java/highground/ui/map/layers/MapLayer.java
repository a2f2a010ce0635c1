package highground.ui.map.layers;

import highground.ui.map.Viewport;
import highground.view.map.MapView;
import javafx.scene.Node;

/** One sheet of the map. Its node lies in the pane's coordinates, and it follows the camera by itself. */
public interface MapLayer {
    Node node();

    /** Called with every view, most of which change nothing for this layer. */
    default void show(MapView view) {}

    /** Called at each step of a pan or zoom, and before the first view. */
    void look(Viewport viewport);

    /** A picture is about to be taken: draw now whatever would have come later. */
    default void settle() {}
}
