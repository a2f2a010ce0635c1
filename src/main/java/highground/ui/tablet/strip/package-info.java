/** The turn strip. */
@NullMarked
package highground.ui.tablet.strip;

import org.jspecify.annotations.NullMarked;
