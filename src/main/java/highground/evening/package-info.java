/** An evening at the table with no screen: which encounter is played, what the room is shown, and who has joined. */
@NullMarked
package highground.evening;

import org.jspecify.annotations.NullMarked;
