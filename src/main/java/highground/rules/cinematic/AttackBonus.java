package highground.rules.cinematic;

import highground.dice.Reason;
import highground.forms.Values;

/**
 * What a feint or aim adds to the next attack on its target (C30).
 *
 * @param label the maneuver that won it
 */
record AttackBonus(String label, String target, int levels) implements Reason {
    static AttackBonus of(Values values) {
        return new AttackBonus(values.text("from", ""), values.text("target", ""), values.number("levels", 0));
    }

    Values values() {
        return Values.of("from", label).with("target", target).with("levels", levels);
    }
}
