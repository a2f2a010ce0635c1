/** A figure's sheet, to fill in and to read. */
@NullMarked
package highground.rules.cinematic.sheet;

import org.jspecify.annotations.NullMarked;
