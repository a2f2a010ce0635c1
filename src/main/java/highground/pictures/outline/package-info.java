/** Finds the outline of a room or a pool in a picture, from a point on its floor. */
@NullMarked
package highground.pictures.outline;

import org.jspecify.annotations.NullMarked;
