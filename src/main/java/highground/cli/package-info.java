/** The command line: one class for each command. */
@NullMarked
package highground.cli;

import org.jspecify.annotations.NullMarked;
