/** Reads stat blocks as people copy them. */
@NullMarked
package highground.rules.fifth.blocks;

import org.jspecify.annotations.NullMarked;
