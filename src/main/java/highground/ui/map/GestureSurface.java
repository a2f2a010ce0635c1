package highground.ui.map;

import highground.geometry.Facing;
import highground.geometry.Point;
import highground.view.DragView;
import highground.view.MapView;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What gestures need of the map that they are made on. */
interface GestureSurface {
    Camera camera();

    Optional<MapView> view();

    /** The move that is being shown. */
    Optional<DragView> drag();

    /** Holds a token under the finger; with no point, lets it go. */
    void carry(String token, @Nullable Point center);

    /** Shows a token facing that way; with none, as the view has it. */
    void turn(String token, @Nullable Facing facing);

    /** Shows how near a pause is to setting a waypoint; 0 shows nothing. */
    void fillRing(Point at, double share);
}
