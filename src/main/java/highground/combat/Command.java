package highground.combat;

import highground.combat.game.OpenQuestion;
import highground.combat.game.Ruleset;

/** One gesture's worth of change, and so one step of undo. It throws a {@link Refusal} to change nothing. */
public interface Command {
    void apply(Play play);

    /** What happens to a command that is given while a question is open. */
    enum Asked {
        /** It may be given meanwhile, if it leaves the question as it is. */
        LEAVES,
        /** It is a step of the fight, which waits for the answer. */
        WAITS,
        ANSWERS
    }

    default Asked whileAsked(Ruleset rules, OpenQuestion question) {
        return Asked.LEAVES;
    }

    /** Whether it may be given while a real die is awaited. */
    default boolean settlesAwaitedDie() {
        return false;
    }
}
