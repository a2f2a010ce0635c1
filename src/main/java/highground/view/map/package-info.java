/** What a screen draws on the map. */
@NullMarked
package highground.view.map;

import org.jspecify.annotations.NullMarked;
