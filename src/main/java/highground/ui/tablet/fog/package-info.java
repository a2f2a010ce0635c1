/** The GM's panel for fog and secrets. */
@NullMarked
package highground.ui.tablet.fog;

import org.jspecify.annotations.NullMarked;
