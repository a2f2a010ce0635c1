/** One game session: which encounter is in play, who has joined, and what the TV shows beside the game. */
@NullMarked
package highground.session;

import org.jspecify.annotations.NullMarked;
