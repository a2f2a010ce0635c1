package highground.view;

import highground.geometry.CellSet;
import highground.geometry.Point;
import highground.geometry.Polygon;
import java.util.List;

/**
 * The fog over a map. The players get mist outside what is explored; the GM only a tint.
 *
 * @param inSight the explored cells that are seen now; the others are dimmed
 * @param objects the outlined objects that show, though the cells within them are unexplored
 * @param eyes where the party looks from, on this floor
 */
public record FogView(
        CellSet explored, CellSet inSight, List<Polygon> objects, List<Polygon> objectsInSight, List<Point> eyes) {}
