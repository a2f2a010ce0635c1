package highground.rules.cinematic.attack;

import highground.dice.Reason;
import highground.forms.Values;

/**
 * What a feint or aim adds to the next attack on its target (C30).
 *
 * @param label the maneuver that won it
 */
public record AttackBonus(String label, String target, int levels) implements Reason {
    public static AttackBonus of(Values values) {
        return new AttackBonus(values.text("from", ""), values.text("target", ""), values.number("levels", 0));
    }

    public Values values() {
        return Values.of("from", label).with("target", target).with("levels", levels);
    }
}
