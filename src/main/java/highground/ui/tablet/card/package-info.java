/** An action's card: its choices, both sides' modifiers, the chance, and the dice. */
@NullMarked
package highground.ui.tablet.card;

import org.jspecify.annotations.NullMarked;
