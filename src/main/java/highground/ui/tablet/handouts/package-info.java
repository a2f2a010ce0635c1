/** Pictures and texts to show to the players. */
@NullMarked
package highground.ui.tablet.handouts;

import org.jspecify.annotations.NullMarked;
