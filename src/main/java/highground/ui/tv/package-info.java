/** The second screen, and pictures of a screen. It is handed views, and cannot reach anything else. */
@NullMarked
package highground.ui.tv;

import org.jspecify.annotations.NullMarked;
