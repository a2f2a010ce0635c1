/** The layers of the map, from the ground up to the labels. */
@NullMarked
package highground.ui.map.layers;

import org.jspecify.annotations.NullMarked;
