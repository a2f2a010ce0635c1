package highground.combat.game;

import highground.forms.Action;
import highground.forms.Values;

/**
 * An action whose card must be answered before play goes on.
 *
 * @param decidedBy the id of the figure whose choice it is, or empty if it is the GM's
 * @param usual the answer that the GM may allow to be taken unasked
 */
public record OpenQuestion(Action action, String decidedBy, Values usual) {
    public boolean isAnsweredBy(Action answer) {
        return answer.id().equals(action.id()) && answer.who().equals(action.who());
    }
}
