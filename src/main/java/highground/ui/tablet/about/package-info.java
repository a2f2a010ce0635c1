/** The version, the notices, and a page for trying the hardware. */
@NullMarked
package highground.ui.tablet.about;

import org.jspecify.annotations.NullMarked;
