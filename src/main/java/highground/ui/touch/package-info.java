/** What every control needs of a finger, in whatever order the system reports it. */
@NullMarked
package highground.ui.touch;

import org.jspecify.annotations.NullMarked;
