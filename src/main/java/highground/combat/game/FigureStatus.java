package highground.combat.game;

import highground.forms.Action;
import java.util.List;
import java.util.Optional;

/**
 * How a figure is doing, in its ruleset's words.
 *
 * @param summary one line from its sheet: "Dex 3 · Life 26/30"
 * @param life how full its life bar is, 0 to 1
 * @param badges its ruleset's conditions; those that the GM named are not among them
 * @param pips its action slots
 * @param reminder a line for the dock during its turn, or empty
 */
public record FigureStatus(String summary, double life, List<Badge> badges, List<Pip> pips, String reminder) {
    /**
     * A condition.
     *
     * @param text short enough for a token: "down −4"
     */
    public record Badge(String text, boolean good) {}

    /**
     * An action slot.
     *
     * @param note the penalty at which an action in this slot stands: "−2"; may be empty
     * @param tap what tapping it does
     */
    public record Pip(Use use, String note, Optional<Action> tap) {}

    public enum Use {
        SPENT,
        PLANNED,
        FREE
    }
}
