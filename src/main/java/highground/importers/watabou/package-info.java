/** Watabou's One Page Dungeons. */
@NullMarked
package highground.importers.watabou;

import org.jspecify.annotations.NullMarked;
