/** Changes to the map, each one stroke and so one step of undo. They hold in the middle of a fight too. */
@NullMarked
package highground.combat.edits;

import org.jspecify.annotations.NullMarked;
