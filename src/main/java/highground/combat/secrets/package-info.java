/** The GM's commands for fog, secret doors and hidden landmarks. */
@NullMarked
package highground.combat.secrets;

import org.jspecify.annotations.NullMarked;
