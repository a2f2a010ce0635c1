/** Joins many pictures into one. */
@NullMarked
package highground.pictures.collage;

import org.jspecify.annotations.NullMarked;
