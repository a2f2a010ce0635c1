/** The bar below the map: whoever acts, what they have left, and what they can do. */
@NullMarked
package highground.ui.tablet.dock;

import org.jspecify.annotations.NullMarked;
