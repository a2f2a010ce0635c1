package highground.rules.cinematic.attack;

import highground.combat.Encounter;
import highground.combat.seen.Visibility;
import highground.dice.Tally;
import highground.rules.cinematic.Fighter;
import highground.rules.cinematic.roll.ModifierReason;

/** What poor light costs (C34). */
public final class LightPenalty {
    private static final int DIM = -1;
    private static final int DARK = -4;

    private LightPenalty() {}

    /** On an attack on the other, or a defense against them. */
    public static Tally against(Encounter encounter, Fighter roller, Fighter other) {
        return switch (new Visibility(encounter).lightFor(roller.figure(), other.figure())) {
            case BRIGHT -> Tally.NONE;
            case DIM -> Tally.NONE.plus(ModifierReason.DIM_LIGHT, DIM);
            case DARK -> Tally.NONE.plus(ModifierReason.DARKNESS, DARK);
        };
    }
}
