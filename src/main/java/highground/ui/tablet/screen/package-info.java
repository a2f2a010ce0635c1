/** The tablet's frame: bars, rails, the side panel and messages, joined round the map. */
@NullMarked
package highground.ui.tablet.screen;

import org.jspecify.annotations.NullMarked;
