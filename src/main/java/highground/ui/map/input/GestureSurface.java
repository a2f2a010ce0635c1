package highground.ui.map.input;

import highground.geometry.Facing;
import highground.geometry.Point;
import highground.ui.map.Camera;
import highground.view.map.DragView;
import highground.view.map.MapView;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What gestures need of the map that they are made on. */
public interface GestureSurface {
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
