package highground.board;

import highground.geometry.Cell;

/**
 * A named place (C1), or a note that the GM pinned to the map.
 *
 * @param note for the GM's eyes, even after the landmark is found
 */
public record Landmark(String name, Cell at, boolean hidden, String note) {
    public Landmark withHidden(boolean next) {
        return new Landmark(name, at, next, note);
    }
}
