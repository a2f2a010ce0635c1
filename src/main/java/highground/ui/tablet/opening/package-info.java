/** What the GM sees on opening another program's map: what came in, what did not, and what is left to settle. */
@NullMarked
package highground.ui.tablet.opening;

import org.jspecify.annotations.NullMarked;
