package highground.ui.tablet.parts;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.Node;

/**
 * Asks the user for a file. Nothing is called if they cancel.
 *
 * @param name for a file to write, the name to suggest, with its ending
 * @param options for a file to write, controls that stand beside its name
 */
public record FileRequest(Kind kind, String title, String name, List<Node> options, Consumer<Path> chosen) {
    public enum Kind {
        MAP("Open a file"),
        FLOOR("Choose the floor’s file"),
        MAP_PICTURE("Find the map’s picture"),
        LOST_PICTURE("Find the picture, or the map that it came in"),
        PORTRAIT("Choose a portrait"),
        HANDOUT("Choose a picture or a text"),
        CURTAIN("Choose the curtain’s picture"),
        MONSTERS("Choose a file of monsters"),
        SAVE("Save a file");

        private final String title;

        Kind(String title) {
            this.title = title;
        }

        public boolean takesMaps() {
            return this == MAP || this == FLOOR || this == LOST_PICTURE;
        }
    }

    public FileRequest(Kind kind, Consumer<Path> chosen) {
        this(kind, kind.title, "", List.of(), chosen);
    }
}
