/** What the gestures on the map mean in a game. */
@NullMarked
package highground.ui.tablet.play;

import org.jspecify.annotations.NullMarked;
