/** One figure or several: conditions and the GM's overrides. */
@NullMarked
package highground.ui.tablet.figure;

import org.jspecify.annotations.NullMarked;
