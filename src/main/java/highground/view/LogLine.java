package highground.view;

import highground.geometry.Cell;
import highground.geometry.Template;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Optional;

/**
 * Something that happened.
 *
 * @param about the ids of who acted, then of who was acted on
 * @param route the cells walked, for a move
 * @param flash a word or number to show over the last figure that it is about; may be empty
 * @param harm the life or health lost, if this viewer may know; else 0
 * @param area what a cast covered
 * @param die the face that one of the party rolled for it, or 0
 *
 */
@RecordBuilder
public record LogLine(
        Tone tone,
        String text,
        String detail,
        List<String> about,
        List<Cell> route,
        String flash,
        int harm,
        Optional<Template> area,
        int die)
        implements LogLineBuilder.With {
    /** Words alone, with nothing to act out. */
    public static LogLine of(Tone tone, String text, String detail, List<String> about) {
        return new LogLine(tone, text, detail, about, List.of(), "", 0, Optional.empty(), 0);
    }

    public boolean isBlow() {
        return tone == Tone.HIT || tone == Tone.MISS;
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
