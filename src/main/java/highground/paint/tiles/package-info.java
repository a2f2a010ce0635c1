/** Keeps the painted ground in tiles, for every screen. */
@NullMarked
package highground.paint.tiles;

import org.jspecify.annotations.NullMarked;
