/** The map itself: ground, heights, walls and doors, and what is drawn on it. */
@NullMarked
package highground.board;

import org.jspecify.annotations.NullMarked;
