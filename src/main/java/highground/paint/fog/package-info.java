/** Paints what lies over the ground: fog, dimming and lamplight. */
@NullMarked
package highground.paint.fog;

import org.jspecify.annotations.NullMarked;
