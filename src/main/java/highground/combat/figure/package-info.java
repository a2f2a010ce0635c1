/** Someone on the map, whatever the game. */
@NullMarked
package highground.combat.figure;

import org.jspecify.annotations.NullMarked;
