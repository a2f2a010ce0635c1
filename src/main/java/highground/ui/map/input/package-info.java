/** Turns touches and the mouse into gestures on the map. */
@NullMarked
package highground.ui.map.input;

import org.jspecify.annotations.NullMarked;
