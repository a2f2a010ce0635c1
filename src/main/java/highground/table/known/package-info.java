/** The encounter as the players know it. */
@NullMarked
package highground.table.known;

import org.jspecify.annotations.NullMarked;
