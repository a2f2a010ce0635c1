package highground.board;

import highground.geometry.Cell;

/**
 * A named place (C1), or a note that the GM pinned to the map.
 *
 * @param note for the GM's eyes, even after the landmark is found
 * @param entry whether a party that is taken to this map arrives here
 */
public record Landmark(String name, Cell at, boolean hidden, String note, boolean entry) {
    public Landmark(String name, Cell at, boolean hidden, String note) {
        this(name, at, hidden, note, false);
    }

    public Landmark withHidden(boolean next) {
        return new Landmark(name, at, next, note, entry);
    }

    public Landmark withAt(Cell next) {
        return new Landmark(name, next, hidden, note, entry);
    }

    public Landmark withEntry(boolean next) {
        return new Landmark(name, at, hidden, note, next);
    }
}
