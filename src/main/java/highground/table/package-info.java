/** The running game: its history, what the players know of it, and the views that the screens draw. */
@NullMarked
package highground.table;

import org.jspecify.annotations.NullMarked;
