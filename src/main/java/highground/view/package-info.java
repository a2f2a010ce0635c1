/** What a screen shows, as plain records. Nothing here knows a rule. */
@NullMarked
package highground.view;

import org.jspecify.annotations.NullMarked;
