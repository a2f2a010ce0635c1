package highground.view.map;

import highground.geometry.CellSet;
import highground.geometry.Point;
import highground.geometry.Polygon;
import highground.sight.ExploredArea;
import java.util.List;
import java.util.Optional;

/**
 * The fog over one floor. The players get mist outside what is explored; the GM only a tint.
 *
 * @param sight absent where the fog is brushed away, and nothing explored is dimmed
 */
public record FogView(ExploredArea area, Optional<Sight> sight) {
    /**
     * What the party sees now. The rest of what is explored is dimmed.
     *
     * @param cells the explored ones that they would see by day
     * @param objects the outlined ones that they see
     * @param eyes where they look from, on this floor
     */
    public record Sight(CellSet cells, List<Polygon> objects, List<Point> eyes) {}

    public CellSet explored() {
        return area.cells();
    }
}
