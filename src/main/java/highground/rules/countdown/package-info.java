/** The Countdown game (V1 to V11): strict initiative and no dice, with the Storyteller settling every blow. */
@NullMarked
package highground.rules.countdown;

import org.jspecify.annotations.NullMarked;
