/** How a ruleset describes its sheets, settings and actions to panels and files that know nothing of its rules. */
@NullMarked
package highground.forms;

import org.jspecify.annotations.NullMarked;
