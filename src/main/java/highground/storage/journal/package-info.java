/** An encounter's history on the disk, a file for each step. */
@NullMarked
package highground.storage.journal;

import org.jspecify.annotations.NullMarked;
