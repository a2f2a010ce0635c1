package highground.board;

import highground.geometry.Cell;
import io.soabase.recordbuilder.core.RecordBuilder;

/**
 * A named place (C1), or a note that the GM pinned to the map.
 *
 * @param name empty for a note, which no roll finds
 * @param note for the GM's eyes, even after the landmark is found
 * @param entry whether a party that is taken to this map arrives here
 */
@RecordBuilder
public record Landmark(String name, Cell at, boolean hidden, String note, boolean entry)
        implements LandmarkBuilder.With {
    private static final int LONGEST_LABEL = 24;

    public Landmark(String name, Cell at, boolean hidden, String note) {
        this(name, at, hidden, note, false);
    }

    /** Its name, or the first words of a note that has none. */
    public String label() {
        String words = name.isBlank() ? note.strip().replaceAll("\\s+", " ") : name;
        return name.isBlank() && words.codePointCount(0, words.length()) > LONGEST_LABEL
                ? words.substring(0, words.offsetByCodePoints(0, LONGEST_LABEL - 1)) + "…"
                : words;
    }
}
