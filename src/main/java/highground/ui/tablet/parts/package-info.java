/** What every panel of the tablet is built with and talks to. */
@NullMarked
package highground.ui.tablet.parts;

import org.jspecify.annotations.NullMarked;
