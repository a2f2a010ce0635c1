package highground.ui.tablet.parts;

import java.util.List;
import java.util.Optional;
import javafx.scene.Node;

/** Something that appears over the map, or takes the dock's place, and goes away again. */
public interface Panel {
    String title();

    /** In the side panel it scrolls when it is too tall. */
    Node node();

    /** Buttons that stay in view below it. */
    default Optional<Node> footer() {
        return Optional.empty();
    }

    enum Place {
        /** Beside the map, growing downward. */
        TOP,
        /** On the dock, growing upward, so that its footer stays where it is. */
        LOW,
        /** On the dock, and of a fixed height, so that neither its top nor its footer ever moves. */
        TALL,
        /** Over the whole screen of play. */
        PAGE
    }

    default Place place() {
        return Place.TOP;
    }

    /** Called on opening, and after every change to the encounter, undo included. */
    default void refresh() {}

    /** Called when it goes away, for whatever reason. */
    default void closed() {}

    /** A question has no button to put it away. */
    default boolean isQuestion() {
        return false;
    }

    /** The figures that it should not cover, the most important first. */
    default List<String> about() {
        return List.of();
    }

    /** Whether it stays open while tokens are dragged and the ground is tapped. */
    default boolean staysDuringPlay() {
        return false;
    }
}
