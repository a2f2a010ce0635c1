package highground.view.map;

import highground.board.Lamp;
import highground.geometry.Polygon;
import highground.sight.LightMap;
import java.util.List;

/**
 * The lamplight on one floor.
 *
 * @param carried the figures' torches, and the party's dark sight as if it were a lamp
 * @param shine the light on each cell, from these, from the floor's own lamps, and from any that the viewer does not know of
 * @param objects the outlined ones that light falls on
 */
public record LightView(List<Lamp> carried, List<LightMap> shine, List<Polygon> objects) {
    public static final LightView NONE = new LightView(List.of(), List.of(), List.of());
}
