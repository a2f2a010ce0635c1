/** What a drag would cost and win, before the drop. */
@NullMarked
package highground.table.drag;

import org.jspecify.annotations.NullMarked;
