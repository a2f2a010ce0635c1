package highground.rules.cinematic;

import highground.dice.Reason;
import java.util.List;

/**
 * A maneuver or weapon (C30).
 *
 * @param weapon whether only those who carry it have it
 * @param reach in cells, for melee
 * @param ranges where short, medium and long range end, in meters; empty for melee
 */
record Maneuver(
        String id,
        String name,
        boolean weapon,
        Attribute attribute,
        int modifier,
        Damage damage,
        Effect effect,
        int reach,
        List<Integer> ranges)
        implements Reason {

    enum Effect {
        NONE("Nothing more", ""),
        KNOCK_DOWN("Knocks down", "knocks down"),
        GRAPPLE("Holds", "holds"),
        DISARM("Disarms", "disarms"),
        SHOVE("Pushes one cell", "pushes"),
        FEINT("Feints", "sets up"),
        AIM("Aims", "sets up");

        final String label;
        final String note;

        Effect(String label, String note) {
            this.label = label;
            this.note = note;
        }

        /** Whether it only prepares the next attack. */
        boolean prepares() {
            return this == FEINT || this == AIM;
        }
    }

    enum Wound {
        NONE("No damage"),
        BASH("Bash"),
        SLASH("Slash"),
        BULLET("Bullet");

        final String label;

        Wound(String label) {
            this.label = label;
        }
    }

    /**
     * What a hit does before success levels and armor.
     *
     * @param most the highest base, or 0 for no limit
     */
    record Damage(Wound wound, int perStrength, int flat, int most) {
        static final Damage NONE = new Damage(Wound.NONE, 0, 0, 0);

        /** C29. */
        int dealt(Fighter attacker, int levels, int armor) {
            int base = perStrength * attacker.sheet().level(Attribute.STRENGTH) + flat;
            int times = switch (wound) {
                case NONE -> 0;
                case BASH -> attacker.house().get(Setting.BASH);
                case SLASH -> attacker.house().get(Setting.SLASH);
                case BULLET -> attacker.house().get(Setting.BULLET);
            };
            return Math.max(0, (most > 0 ? Math.min(most, base) : base) + levels - armor) * times;
        }
    }

    @Override
    public String label() {
        return name;
    }

    boolean ranged() {
        return !ranges.isEmpty();
    }

    boolean harms() {
        return damage.wound != Wound.NONE;
    }

    Skill skill() {
        return ranged() || effect == Effect.AIM ? Skill.BOW_FU : Skill.COMBAT;
    }
}
