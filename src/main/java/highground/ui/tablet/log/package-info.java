/** What has happened, newest first. */
@NullMarked
package highground.ui.tablet.log;

import org.jspecify.annotations.NullMarked;
