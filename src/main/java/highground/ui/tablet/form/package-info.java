/** Draws any list of fields as controls that a finger can work. */
@NullMarked
package highground.ui.tablet.form;

import org.jspecify.annotations.NullMarked;
