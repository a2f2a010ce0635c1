/** What games have in common. A game implements {@link highground.rules.kit.Game}, and overrides what differs. */
@NullMarked
package highground.rules.kit;

import org.jspecify.annotations.NullMarked;
