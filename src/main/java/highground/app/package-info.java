/** The entry point, the wiring by hand, and the list of games. */
@NullMarked
package highground.app;

import org.jspecify.annotations.NullMarked;
