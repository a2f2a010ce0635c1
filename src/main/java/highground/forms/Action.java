package highground.forms;

import highground.geometry.Cell;
import java.util.List;

/**
 * Something that a ruleset resolves. Its id and values are those of a scenario's step.
 *
 * @param who the id of the figure that does it, or empty for the table as a whole
 */
public record Action(String id, String who, Values values) {
    public static final String START = "start";
    public static final String END_TURN = "end-turn";
    public static final String END_FIGHT = "end-fight";
    /** Hands the turn to {@code who}. */
    public static final String TURN = "turn";
    /** Moves the {@link #TARGETS} in the order to just before the {@link #TARGET}, or to its end. */
    public static final String REORDER = "reorder";

    /** Takes {@link #TARGET}. */
    public static final String ATTACK = "attack";
    /** The GM hurts or heals the figures listed in {@link #TARGETS}. */
    public static final String HARM = "harm";

    /** The GM gives the {@link #TARGETS} a condition. */
    public static final String PIN = "pin";

    /** Rolls any dice, for no rule. */
    public static final String ROLL = "roll";

    /** On a {@link #START}: the ids of all who take part. */
    public static final String WHO = "who";

    public static final String TARGET = "target";
    public static final String TARGETS = "targets";

    /** The cell that an action is aimed at, as {@code [x, y]} or {@code [x, y, floor]}. */
    public static final String AT = "at";

    public static Action of(String id, String who) {
        return new Action(id, who, Values.NONE);
    }

    public static Action attack(String who, String target) {
        return of(ATTACK, who).with(TARGET, target);
    }

    /** The id under {@link #TARGET}, or empty. */
    public String target() {
        return values.text(TARGET, "");
    }

    /** For the GM's {@link #HARM} and {@link #PIN}. */
    public static Action on(String id, List<String> targets) {
        return of(id, "").with(TARGETS, targets);
    }

    public Action with(String key, Object value) {
        return new Action(id, who, values.with(key, value));
    }

    public Action with(Values more) {
        return new Action(id, who, values.with(more));
    }

    public Action without(String key) {
        return new Action(id, who, values.without(key));
    }

    /** In place of any earlier aim. */
    public Action aimedAt(Cell cell) {
        return without(TARGET).with(AT, cell.numbers());
    }
}
