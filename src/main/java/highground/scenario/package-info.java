/** Reads and plays scenario files, and opens a file of any kind. */
@NullMarked
package highground.scenario;

import org.jspecify.annotations.NullMarked;
