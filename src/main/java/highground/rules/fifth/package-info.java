/** The combat rules of the fifth edition (F1 to F22). */
@NullMarked
package highground.rules.fifth;

import org.jspecify.annotations.NullMarked;
