package highground.ui.map.input;

import highground.board.Landmark;
import highground.board.Wall;
import highground.geometry.Cell;
import highground.geometry.Facing;
import highground.geometry.Point;
import java.util.List;
import javafx.geometry.Point2D;

/** What a finger did on the map. Whoever listens decides what that means; positions on screen are in scene pixels. */
public interface MapIntents {
    /** A finger came down on a token. Answers whether it may be dragged; if not, moving the finger pans. */
    boolean grabbed(String token);

    /**
     * The held token is over another cell, or its waypoints changed.
     *
     * @param over the cell under the token's top left corner
     */
    void dragged(String token, List<Cell> waypoints, Cell over);

    /** The finger has rested where the drag offers a way to another floor. */
    void rested(String token);

    void dropped(String token, List<Cell> waypoints, Cell over);

    /** A grab ended without a drop. It comes before the tap or hold that the grab turned out to be. */
    void letGo(String token);

    /** Whether this token's facing pointer may be dragged. */
    boolean mayTurn(String token);

    void turned(String token, Facing facing);

    void tappedToken(String token, Point2D finger);

    void heldToken(String token);

    void tappedGround(Cell cell, Point2D finger);

    void heldGround(Point at);

    void tappedDoor(Wall door, Point2D finger);

    void heldDoor(Wall door, Point2D finger);

    void tappedLandmark(Landmark landmark, Point2D finger);
}
