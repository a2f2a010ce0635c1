/** The bar that takes the dock's place while the GM draws the map. */
@NullMarked
package highground.ui.tablet.editor;

import org.jspecify.annotations.NullMarked;
