package highground.ui.map.input;

import highground.geometry.Point;

/** Takes one finger's strokes in place of the usual gestures, as a brush or a ruler does. Points are in cells. */
public interface StrokeTool {
    void began(Point at);

    void moved(Point at);

    void ended(Point at);

    /** The stroke is void: a second finger made it a pinch, or the window lost the pointer. */
    void cancelled();
}
