package highground.view.map;

import highground.geometry.Point;
import java.util.List;

/**
 * A ruler, template or freehand stroke.
 *
 * @param outline what to draw: a polygon when closed, else a line
 * @param label "6 m · Ana, Goon 2"; may be empty
 * @param covered the ids of the figures under it
 */
public record MarkView(List<Point> outline, boolean closed, String label, Point labelAt, List<String> covered) {}
