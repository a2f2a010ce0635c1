/** The dock, the cards and the panels that one seat has open. */
@NullMarked
package highground.seats.cards;

import org.jspecify.annotations.NullMarked;
