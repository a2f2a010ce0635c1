/** A map on paper, at one inch a cell. Lengths are in points, 72 to the inch, from a page's bottom left corner. */
@NullMarked
package highground.print;

import org.jspecify.annotations.NullMarked;
