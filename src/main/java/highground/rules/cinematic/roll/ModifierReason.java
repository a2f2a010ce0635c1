package highground.rules.cinematic.roll;

import highground.dice.Reason;

/** Why a roll is modified. A maneuver, an attack bonus, the plan and the GM's conditions are reasons of their own. */
public enum ModifierReason implements Reason {
    HIGH_GROUND("High ground"),
    FROM_BEHIND("From behind"),
    KNOCKED_DOWN("Knocked down"),
    FULL_DEFENSE("Full Defense"),
    SPRINTED("Sprinted"),
    HELD("Held"),
    WOUNDS("Wounds"),
    COVER("Cover"),
    DIM_LIGHT("Dim light"),
    DARKNESS("Darkness"),
    SHORT_RANGE("Short range"),
    MEDIUM_RANGE("Medium range"),
    LONG_RANGE("Long range"),
    BELOW_ZERO("Life below 0"),
    MUCH_ESSENCE("Much Essence"),
    GM("GM’s modifier");

    private final String label;

    ModifierReason(String label) {
        this.label = label;
    }

    @Override
    public String label() {
        return label;
    }
}
