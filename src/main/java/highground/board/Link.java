package highground.board;

import highground.geometry.Cell;
import java.util.Optional;

/** Stairs or a ladder between two cells of any floors (B16). */
public record Link(Cell from, Cell to, Kind kind) {
    public static final int MOST = 1000;

    public enum Kind {
        STAIRS,
        LADDER
    }

    public Link reversed() {
        return new Link(to, from, kind);
    }

    /** Itself, turned so that it starts there; nothing if neither end is there. */
    public Optional<Link> leaving(Cell end) {
        return from.equals(end) ? Optional.of(this) : to.equals(end) ? Optional.of(reversed()) : Optional.empty();
    }
}
