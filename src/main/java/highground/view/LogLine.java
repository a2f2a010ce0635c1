package highground.view;

import highground.geometry.Cell;
import java.util.List;

/**
 * Something that happened.
 *
 * @param about the ids of who acted, then of who was acted on
 * @param route the cells walked, for a move
 * @param flash a word or number to show over the last figure that it is about; may be empty
 * @param harm the life or health lost, if this viewer may know; else 0
 */
public record LogLine(
        Tone tone, String text, String detail, List<String> about, List<Cell> route, String flash, int harm) {
    public LogLine(Tone tone, String text, String detail, List<String> about, List<Cell> route, String flash) {
        this(tone, text, detail, about, route, flash, 0);
    }

    public enum Tone {
        MOVE,
        HIT,
        MISS,
        FALL,
        HEAL,
        TURN,
        GM,
        PLAIN
    }
}
