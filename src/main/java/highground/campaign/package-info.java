/** What outlives an encounter: the party as it stands, the bestiary, house rules and handouts. */
@NullMarked
package highground.campaign;

import org.jspecify.annotations.NullMarked;
