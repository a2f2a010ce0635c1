/** What touches on the map mean to one seat. */
@NullMarked
package highground.seats.moves;

import org.jspecify.annotations.NullMarked;
