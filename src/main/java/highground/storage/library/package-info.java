/** The user's encounters and campaigns, and the ready ones. */
@NullMarked
package highground.storage.library;

import org.jspecify.annotations.NullMarked;
