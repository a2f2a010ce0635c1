/** A d10 with its bonus and modifiers, and the actions that are just one roll. */
@NullMarked
package highground.rules.cinematic.roll;

import org.jspecify.annotations.NullMarked;
