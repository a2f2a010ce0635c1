/** What can be seen from where, and what lies between two figures. */
@NullMarked
package highground.sight;

import org.jspecify.annotations.NullMarked;
