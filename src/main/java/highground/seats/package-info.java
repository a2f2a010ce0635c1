/** Play without a screen: who may do what, what a tap means, and what each seat is shown. */
@NullMarked
package highground.seats;

import org.jspecify.annotations.NullMarked;
