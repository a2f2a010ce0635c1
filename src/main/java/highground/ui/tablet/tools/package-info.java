/** The ruler, templates and freehand marks, which anyone at the table may use. */
@NullMarked
package highground.ui.tablet.tools;

import org.jspecify.annotations.NullMarked;
