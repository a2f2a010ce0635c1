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
 * @param actions absent where none are counted
 * @param reminder a line for the dock during its turn, or empty
 */
public record FigureStatus(
        String summary, double life, List<Badge> badges, Optional<Actions> actions, String reminder) {
    /**
     * A condition.
     *
     * @param text short enough for a token: "down −4"
     */
    public record Badge(String text, boolean good) {}

    /**
     * The actions of this turn.
     *
     * @param note a few words on them: "next at −2"; may be empty
     * @param tap what tapping them does
     */
    public record Actions(int left, String note, Optional<Action> tap) {}
}
