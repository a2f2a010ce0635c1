/** Where a figure can go, and by which way. */
@NullMarked
package highground.movement;

import org.jspecify.annotations.NullMarked;
