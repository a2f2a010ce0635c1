/** Weapons and maneuvers, and an attack from its card to its effects. */
@NullMarked
package highground.rules.cinematic.attack;

import org.jspecify.annotations.NullMarked;
