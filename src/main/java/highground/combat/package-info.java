/** The state of a fight, the one way to change it, and what a ruleset must supply. */
@NullMarked
package highground.combat;

import org.jspecify.annotations.NullMarked;
