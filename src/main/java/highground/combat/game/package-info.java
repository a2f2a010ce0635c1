/** What shared code asks of a game, and what a game answers with. */
@NullMarked
package highground.combat.game;

import org.jspecify.annotations.NullMarked;
