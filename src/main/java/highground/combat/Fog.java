package highground.combat;

import highground.board.Doors;
import highground.geometry.CellSet;

/**
 * How much of the map the players have been shown.
 *
 * @param explored the cells that were seen or brushed clear
 * @param remembered the doors as the party last saw them
 */
public record Fog(Mode mode, CellSet explored, Doors remembered) {
    public static final Fog NONE = new Fog(Mode.NONE, CellSet.NONE, Doors.CLOSED);

    public enum Mode {
        NONE,
        /** The GM brushes it away. */
        BRUSH,
        /** The party's own sight lifts it. */
        SIGHT
    }
}
