/** One figure or several: conditions, the GM's overrides, and sheets. */
@NullMarked
package highground.ui.tablet.figure;

import org.jspecify.annotations.NullMarked;
