/** Finds the grid that is drawn in a picture. */
@NullMarked
package highground.pictures.grid;

import org.jspecify.annotations.NullMarked;
