/** Reads and writes records as JSON, with a sentence for whatever is wrong. */
@NullMarked
package highground.storage.json;

import org.jspecify.annotations.NullMarked;
