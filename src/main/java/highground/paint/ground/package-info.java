/** Paints the ground: picture, soil, props and walls. */
@NullMarked
package highground.paint.ground;

import org.jspecify.annotations.NullMarked;
