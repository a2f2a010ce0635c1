package highground.rules.cinematic.attack;

import highground.dice.Reason;
import highground.rules.cinematic.Fighter;
import highground.rules.cinematic.Setting;
import highground.rules.cinematic.sheet.Attribute;
import highground.rules.cinematic.sheet.Skill;
import java.util.List;

/**
 * A maneuver or weapon (C30).
 *
 * @param weapon whether only those who carry it have it
 * @param reach in cells, for melee
 * @param ranges where short, medium and long range end, in meters; empty for melee
 */
public record Maneuver(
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

    public enum Effect {
        NONE("Nothing more"),
        KNOCK_DOWN("Knocks down"),
        GRAPPLE("Holds"),
        DISARM("Disarms"),
        SHOVE("Pushes one cell"),
        FEINT("Feints"),
        AIM("Aims");

        final String label;

        Effect(String label) {
            this.label = label;
        }

        /** Whether it only prepares the next attack. */
        boolean prepares() {
            return this == FEINT || this == AIM;
        }
    }

    public enum Wound {
        NONE("No damage"),
        BASH("Bash"),
        SLASH("Slash"),
        BULLET("Bullet");

        public final String label;

        Wound(String label) {
            this.label = label;
        }
    }

    /**
     * What a hit does before success levels and armor.
     *
     * @param most the highest base, or 0 for no limit
     */
    public record Damage(Wound wound, int perStrength, int flat, int most) {
        public static final Damage NONE = new Damage(Wound.NONE, 0, 0, 0);

        /** C29. */
        public int dealt(Fighter attacker, int levels, int armor) {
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

    public boolean ranged() {
        return !ranges.isEmpty();
    }

    public boolean harms() {
        return damage.wound != Wound.NONE;
    }

    public Skill skill() {
        return ranged() || effect == Effect.AIM ? Skill.BOW_FU : Skill.COMBAT;
    }
}
