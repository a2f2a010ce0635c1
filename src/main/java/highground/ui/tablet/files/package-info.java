/** The page on which a finger picks a file. The disk is only ever read off the UI thread. */
@NullMarked
package highground.ui.tablet.files;

import org.jspecify.annotations.NullMarked;
