/** Universal VTT files. */
@NullMarked
package highground.importers.uvtt;

import org.jspecify.annotations.NullMarked;
