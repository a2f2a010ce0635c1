/** The Cinematic game: a d10, several actions a turn, and position that matters (C1 to C33). */
@NullMarked
package highground.rules.cinematic;

import org.jspecify.annotations.NullMarked;
