/** What a screen draws beside the map: the dock, cards and lists. */
@NullMarked
package highground.view.panels;

import org.jspecify.annotations.NullMarked;
