/** The party and the bestiary, and putting them on the map. */
@NullMarked
package highground.ui.tablet.roster;

import org.jspecify.annotations.NullMarked;
