/** Paints the ground, its props and its walls into pixels. It runs on any thread, and the same map gives the same pixels. */
@NullMarked
package highground.paint;

import org.jspecify.annotations.NullMarked;
