package highground.view;

import highground.view.map.Portrait;
import java.util.List;

/**
 * The turn strip.
 *
 * @param title "Round 2"
 */
public record StripView(String title, String caption, List<Entry> entries) {
    public enum Status {
        WAITING,
        ACTING,
        DONE,
        FALLEN,
        ASIDE
    }

    /**
     * One figure, or a group of copies.
     *
     * @param ids whoever would act next comes first
     * @param name "Ana", "Goon ×8"
     * @param note a word or two under the name; may be empty
     */
    public record Entry(List<String> ids, String name, String note, Portrait portrait, Status status, boolean hidden) {}
}
