/** Essence, powers and items. */
@NullMarked
package highground.rules.cinematic.power;

import org.jspecify.annotations.NullMarked;
