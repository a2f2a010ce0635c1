/** How figures stand to each other and to the ground: range, routes, flight, falls and areas. */
@NullMarked
package highground.combat.space;

import org.jspecify.annotations.NullMarked;
