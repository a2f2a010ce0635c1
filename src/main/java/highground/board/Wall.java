package highground.board;

import highground.geometry.Segment;

/**
 * A barrier on or off the grid lines (B3).
 *
 * @param id what a scenario calls it; usually empty
 */
public record Wall(Segment line, Kind kind, String id) {
    public enum Kind {
        WALL,
        LOW,
        WINDOW,
        DOOR,
        /** A door that the players take for a wall until it is revealed. */
        SECRET,
        /** Stops sight but not movement. */
        CURTAIN
    }

    public Wall(Segment line, Kind kind) {
        this(line, kind, "");
    }

    public boolean isDoor() {
        return kind == Kind.DOOR || kind == Kind.SECRET;
    }
}
