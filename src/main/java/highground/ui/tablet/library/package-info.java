/** The home screen: the user's encounters and the ready maps. */
@NullMarked
package highground.ui.tablet.library;

import org.jspecify.annotations.NullMarked;
