package highground.ui.tablet.parts;

import highground.importers.OpenedMap;
import highground.pictures.PictureStore;
import highground.storage.UnusableFile;
import highground.ui.map.MapPane;
import highground.ui.map.input.StrokeTool;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** The tablet's map, for panels that draw on it. */
public interface MapTools {
    MapPane map();

    PictureStore pictures();

    /** Reads a map of any kind, and takes its pictures in. It is slow, and not for the UI thread. */
    OpenedMap read(Path file) throws UnusableFile;

    /** Gives the map's strokes to a tool, or with null back to the usual gestures. */
    void useTool(@Nullable StrokeTool tool);
}
