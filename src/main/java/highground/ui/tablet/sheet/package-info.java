/** The form for a figure's sheet and portrait, on the map or in the roster. */
@NullMarked
package highground.ui.tablet.sheet;

import org.jspecify.annotations.NullMarked;
