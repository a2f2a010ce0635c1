/** What only the TV shows, and how it is set up. */
@NullMarked
package highground.view.tv;

import org.jspecify.annotations.NullMarked;
