/** Small things that are drawn on or over the map. */
@NullMarked
package highground.ui.map.nodes;

import org.jspecify.annotations.NullMarked;
