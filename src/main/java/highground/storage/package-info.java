/** Our own files: maps, bundles, the library with its autosave, the roster and preferences. */
@NullMarked
package highground.storage;

import org.jspecify.annotations.NullMarked;
