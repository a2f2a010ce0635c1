/** Opens the maps of other programs, one class to a format, and says what was found and what was left out. */
@NullMarked
package highground.importers;

import org.jspecify.annotations.NullMarked;
