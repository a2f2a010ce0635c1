/** The Open table, for any game at all. */
@NullMarked
package highground.rules.open;

import org.jspecify.annotations.NullMarked;
