/** The tablet's controls for the TV: its buttons, its panel and its frame on the map. */
@NullMarked
package highground.ui.tablet.tv;

import org.jspecify.annotations.NullMarked;
