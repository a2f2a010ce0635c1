/** The commands that both games share: moving, doors, and the GM's hand. */
@NullMarked
package highground.combat.commands;

import org.jspecify.annotations.NullMarked;
