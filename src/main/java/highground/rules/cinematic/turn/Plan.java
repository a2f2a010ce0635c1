package highground.rules.cinematic.turn;

import highground.dice.Reason;
import highground.dice.Tally;

/**
 * One turn's action slots, and the penalty for using several (C6 to C9, C19).
 *
 * @param kipUps how many of the used slots are left out of the penalty
 * @param planned the slots declared; never fewer than are used, until the plan is fixed
 * @param fixed whether an action has been resolved (C9)
 */
public record Plan(int used, int kipUps, int planned, boolean fixed) {
    static final Plan NONE = new Plan(0, 0, 0, false);

    public record Several(int actions) implements Reason {
        @Override
        public String label() {
            return actions + " actions";
        }
    }

    record Unplanned(int number) implements Reason {
        @Override
        public String label() {
            return "Unplanned " + number + (number == 2 ? "nd" : number == 3 ? "rd" : "th") + " action";
        }
    }

    /** On an action that ends in this slot, counted from 1. */
    public Tally penalty(int slot) {
        if (fixed && slot > planned) {
            int number = slot - kipUps;
            return Tally.NONE.plus(new Unplanned(number), -(4 * number - 3));
        }
        int actions = Math.max(1, Math.max(planned, slot) - kipUps);
        return Tally.NONE.plus(new Several(actions), -2 * (actions - 1));
    }

    public Plan after(int actions, boolean fixes) {
        int next = used + actions;
        return new Plan(next, kipUps, fixed ? planned : Math.max(planned, next), fixed || (fixes && actions > 0));
    }

    /** On the plan as it was before: a kip-up fills a slot, and never fixes the plan (C19). */
    Plan withKipUp() {
        return new Plan(used + 1, kipUps + 1, after(1, false).planned, fixed);
    }

    public Plan declared(int slots) {
        return new Plan(used, kipUps, slots, fixed);
    }
}
