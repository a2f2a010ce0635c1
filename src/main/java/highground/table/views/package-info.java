/** Turns an encounter into what the screens draw. */
@NullMarked
package highground.table.views;

import org.jspecify.annotations.NullMarked;
