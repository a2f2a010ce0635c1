/** Cells, directions and lengths. Positions are in cells from the map's top left corner, y growing south. */
@NullMarked
package highground.geometry;

import org.jspecify.annotations.NullMarked;
