package highground.view;

import highground.geometry.CellSet;
import highground.geometry.Polygon;
import java.util.List;

/**
 * The fog over a map. The players get black outside what is explored; the GM only a tint.
 *
 * @param inSight the explored cells that are seen now; the others are dimmed
 * @param objects the outlined objects that show, though the cells within them are unexplored
 */
public record FogView(CellSet explored, CellSet inSight, List<Polygon> objects, List<Polygon> objectsInSight) {}
