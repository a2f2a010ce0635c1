/** What a Fifth edition sheet holds, and its form. */
@NullMarked
package highground.rules.fifth.sheet;

import org.jspecify.annotations.NullMarked;
