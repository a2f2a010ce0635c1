/** Reads picture files. */
@NullMarked
package highground.pictures.decoding;

import org.jspecify.annotations.NullMarked;
