/** How hard an encounter is. */
@NullMarked
package highground.ui.tablet.rating;

import org.jspecify.annotations.NullMarked;
