package highground.rules.cinematic;

import highground.combat.Encounter;
import highground.combat.Visibility;
import highground.dice.Tally;

/** What poor light costs (C34). */
final class LightPenalty {
    private static final int DIM = -1;
    private static final int DARK = -4;

    private LightPenalty() {}

    /** On an attack on the other, or a defense against them. */
    static Tally against(Encounter encounter, Fighter roller, Fighter other) {
        return switch (new Visibility(encounter).lightFor(roller.figure(), other.figure())) {
            case BRIGHT -> Tally.NONE;
            case DIM -> Tally.NONE.plus(ModifierReason.DIM_LIGHT, DIM);
            case DARK -> Tally.NONE.plus(ModifierReason.DARKNESS, DARK);
        };
    }
}
