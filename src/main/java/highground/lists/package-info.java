/** Small operations on lists, for every layer. */
@NullMarked
package highground.lists;

import org.jspecify.annotations.NullMarked;
