package highground.view.map;

import highground.geometry.Point;
import highground.geometry.Segment;
import java.util.Optional;

/**
 * The line of an attack that is being weighed.
 *
 * @param cut where sight is blocked, if it is
 */
public record AimView(Segment line, Optional<Point> cut) {}
