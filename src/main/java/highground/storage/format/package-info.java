/** The records that our files hold. */
@NullMarked
package highground.storage.format;

import org.jspecify.annotations.NullMarked;
