/** Starting a fight, and what a turn holds: actions, gaits and getting up. */
@NullMarked
package highground.rules.cinematic.turn;

import org.jspecify.annotations.NullMarked;
