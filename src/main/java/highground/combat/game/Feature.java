package highground.combat.game;

/** What a game has a use for. The screens leave out the rest. */
public enum Feature {
    /** The dock has an Attack button. */
    ATTACK_BUTTON,
    /** The game works out whether an attack hits. */
    HIT_CHANCES,
    /** Tokens point where they face. */
    FACING,
    /** A drag marks the cells behind each enemy. */
    BACKS,
    /** A drag marks the cells above and below each enemy. */
    HIGH_GROUND,
    /** A drag marks the cells that flank an enemy. */
    FLANKING,
    /** A drag marks the cells in which the dark would hide the figure. */
    DARKNESS
}
