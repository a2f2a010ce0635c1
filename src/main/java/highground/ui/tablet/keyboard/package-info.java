/** The on-screen keyboard. */
@NullMarked
package highground.ui.tablet.keyboard;

import org.jspecify.annotations.NullMarked;
