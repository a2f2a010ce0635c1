/** What figures see, and so what the party learns from each step. */
@NullMarked
package highground.combat.seen;

import org.jspecify.annotations.NullMarked;
