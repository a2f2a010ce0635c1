package highground.board;

import highground.geometry.Point;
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
        CURTAIN,
        /** A door that is seen and shot through while shut. */
        GATE,
        /** A wall round a pillar or a rock, whose picture the fog leaves in view. */
        OBJECT,
        /** The same for a curtain, as round a tree's crown. */
        FOLIAGE
    }

    public Wall(Segment line, Kind kind) {
        this(line, kind, "");
    }

    public boolean isDoor() {
        return kind == Kind.DOOR || kind == Kind.SECRET || kind == Kind.GATE;
    }

    public boolean isOutline() {
        return kind == Kind.OBJECT || kind == Kind.FOLIAGE;
    }

    /** Whether it has glass or bars, and so never cuts a line of sight. */
    public boolean isSeenThrough() {
        return kind == Kind.WINDOW || kind == Kind.GATE;
    }

    /** Whether it is made of whole edges of cells. Among such walls, plain steps reach everywhere that can be walked. */
    public boolean isGridEdge() {
        Point from = line.from();
        Point to = line.to();
        return (from.x() == to.x() || from.y() == to.y())
                && from.x() % 1 == 0
                && from.y() % 1 == 0
                && to.x() % 1 == 0
                && to.y() % 1 == 0;
    }
}
