package highground.ui.tablet.parts;

import java.nio.file.Path;
import java.util.function.Consumer;

/** Asks the user for a file. Nothing is called if they cancel. */
public record FileRequest(Kind kind, Consumer<Path> chosen) {
    public enum Kind {
        MAP("Open a file"),
        MAP_PICTURE("Find the map’s picture"),
        PORTRAIT("Choose a portrait");

        private final String title;

        Kind(String title) {
            this.title = title;
        }

        public String title() {
            return title;
        }
    }
}
