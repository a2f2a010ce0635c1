/** Keeping, decoding and tiling pictures, without JavaFX. */
@NullMarked
package highground.pictures;

import org.jspecify.annotations.NullMarked;
