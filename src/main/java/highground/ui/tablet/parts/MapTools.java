package highground.ui.tablet.parts;

import highground.ui.map.MapPane;
import highground.ui.map.StrokeTool;
import org.jspecify.annotations.Nullable;

/** The tablet's map, for panels that draw on it. */
public interface MapTools {
    MapPane map();

    /** Gives the map's strokes to a tool, or with null back to the usual gestures. */
    void useTool(@Nullable StrokeTool tool);
}
