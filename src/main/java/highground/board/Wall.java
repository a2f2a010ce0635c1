package highground.board;

import highground.geometry.Meters;
import highground.geometry.Point;
import highground.geometry.Segment;

/**
 * A barrier on or off the grid lines (B3).
 *
 * @param id what a scenario calls it; usually empty
 * @param height over the higher ground beside it; endless for one that reaches the ceiling or the sky
 */
public record Wall(Segment line, Kind kind, String id, Meters height) {
    public static final Meters TALLEST = Meters.of(300);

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
        this(line, kind, Meters.ENDLESS);
    }

    public Wall(Segment line, Kind kind, Meters height) {
        this(line, kind, "", height);
    }

    public Wall {
        // A low wall's height goes with its kind.
        height = kind == Kind.LOW ? Meters.ENDLESS : height;
    }

    public Wall withLine(Segment next) {
        return new Wall(next, kind, id, height);
    }

    public Wall withKind(Kind next) {
        return new Wall(line, next, id, height);
    }

    /** Whether it states a height, above which sight, light and fliers pass. */
    public boolean hasTop() {
        return !height.equals(Meters.ENDLESS);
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
