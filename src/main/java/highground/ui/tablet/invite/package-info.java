/** Inviting devices to the table, and letting them in. */
@NullMarked
package highground.ui.tablet.invite;

import org.jspecify.annotations.NullMarked;
