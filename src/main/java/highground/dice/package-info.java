/** Dice, and the modifiers that are added to them. */
@NullMarked
package highground.dice;

import org.jspecify.annotations.NullMarked;
