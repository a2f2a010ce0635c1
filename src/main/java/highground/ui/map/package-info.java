/** Draws a map and turns touches on it into intents. It judges no rule. */
@NullMarked
package highground.ui.map;

import org.jspecify.annotations.NullMarked;
