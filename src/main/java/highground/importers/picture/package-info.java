/** Plain pictures as maps, and the grid that is laid over them. */
@NullMarked
package highground.importers.picture;

import org.jspecify.annotations.NullMarked;
