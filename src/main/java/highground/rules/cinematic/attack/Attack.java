package highground.rules.cinematic.attack;

import highground.combat.Encounter;
import highground.dice.Tally;
import highground.forms.Action;
import highground.forms.Field;
import highground.forms.Refusal;
import highground.forms.Values;
import highground.rules.cinematic.Fighter;
import highground.rules.cinematic.attack.Maneuver.Effect;
import highground.rules.cinematic.roll.Check;
import highground.rules.cinematic.roll.ModifierReason;
import highground.rules.cinematic.roll.SheetBonus;
import highground.rules.cinematic.sheet.Attribute;
import highground.rules.cinematic.sheet.Skill;
import highground.rules.cinematic.turn.ActionBudget;
import highground.rules.kit.Names;
import java.util.Optional;
import java.util.OptionalDouble;

/** One attack with its choices made: the rolls that it takes, and the chance that it hits (C20 to C22, C28). */
public record Attack(Engagement sides, Maneuver maneuver, Values choices) {
    public static final String WITH = "with";
    public static final String DEFENSE = "defense";
    static final String DODGE = "dodge";
    static final String PARRY = "parry";
    static final String NOTICED = "noticed";
    public static final Field.Count DEFENSE_MODIFIER = Check.modifier("defenseModifier", "On the defense");
    static final Field.Count NOTICE_MODIFIER = Check.modifier("noticeModifier", "On the roll to notice");

    private static final int HIGH_GROUND = 2;

    enum Noticing {
        YES,
        NO,
        ROLL
    }

    public static Attack of(Encounter encounter, Action action) {
        Values values = action.values();
        Engagement sides = new Engagement(encounter, action.who(), action.target());
        Maneuver maneuver = values.has(WITH) ? sides.attacker.arsenal().named(values.text(WITH, "")) : sides.best();
        return new Attack(sides, maneuver, values);
    }

    public Fighter attacker() {
        return sides.attacker;
    }

    public Fighter target() {
        return sides.target;
    }

    /** Refuses an attack that cannot be made, but does not ask whether a fight is on. */
    public void check() {
        ActionBudget.check(sides.encounter, attacker(), 1);
        sides.obstacle(maneuver).ifPresent(Refusal::ifAny);
    }

    public Check roll() {
        Fighter attacker = attacker();
        boolean aims = maneuver.effect() == Effect.AIM;
        Tally tally = Tally.NONE
                .plus(ModifierReason.HIGH_GROUND, !aims && sides.position.highGround() ? HIGH_GROUND : 0)
                .plus(maneuver, maneuver.modifier())
                .plus(sides.shot(maneuver))
                .plus(LightPenalty.against(sides.encounter, attacker, target()));
        for (AttackBonus bonus : attacker.state().bonuses()) {
            if (usesUp(bonus)) {
                tally = tally.plus(bonus, bonus.levels());
            }
        }
        tally = tally.plus(ActionBudget.penalty(sides.encounter, attacker, 1)).plus(attacker.burdens());
        return new Check(
                        attacker, aims ? "aim" : "attack", attacker.base(maneuver.attribute(), maneuver.skill()), tally)
                .adjusted(choices);
    }

    boolean usesUp(AttackBonus bonus) {
        return !maneuver.effect().prepares() && bonus.target().equals(target().id());
    }

    /** Whether the target would get a defense if it saw the attack coming. */
    boolean resisted() {
        return !target().out() && maneuver.effect() != Effect.AIM;
    }

    /** Whether the target may choose between dodge and parry. */
    boolean mayParry() {
        return !maneuver.ranged()
                && maneuver.effect() != Effect.SHOVE
                && !maneuver.effect().prepares();
    }

    /** C21: in doubt only from behind. */
    Noticing noticing() {
        Noticing word = Names.same(choices.text(NOTICED, ""), "roll")
                ? Noticing.ROLL
                : choices.flag(NOTICED, true) ? Noticing.YES : Noticing.NO;
        return resisted() && sides.behind() ? word : Noticing.YES;
    }

    Optional<Check> notice() {
        Tally tally = target().conditions().plus(ModifierReason.GM, NOTICE_MODIFIER.read(choices));
        return noticing() == Noticing.ROLL
                ? Optional.of(new Check(target(), "roll to notice", target().notice(), tally))
                : Optional.empty();
    }

    public Optional<Check> defense() {
        Fighter target = target();
        SheetBonus base = defenseBase();
        Tally tally = Tally.NONE
                .plus(ModifierReason.HIGH_GROUND, sides.position.lowGround() ? HIGH_GROUND : 0)
                .plus(ModifierReason.FROM_BEHIND, sides.behind() ? -2 : 0)
                .plus(LightPenalty.against(sides.encounter, target, attacker()))
                .plus(target.onDefense())
                .plus(ModifierReason.GM, DEFENSE_MODIFIER.read(choices));
        return resisted() && noticing() != Noticing.NO
                ? Optional.of(new Check(target, "defense", base, tally))
                : Optional.empty();
    }

    String usualDefense() {
        return mayParry() && target().prefersParry() ? PARRY : DODGE;
    }

    private SheetBonus defenseBase() {
        String chosen = Names.id(choices.text(DEFENSE, usualDefense()));
        Refusal.unless(
                chosen.equals(DODGE) || chosen.equals(PARRY), "A defense is a dodge or a parry, not “" + chosen + "”.");
        Refusal.unless(chosen.equals(DODGE) || !maneuver.ranged(), "A shot cannot be parried.");
        return switch (maneuver.effect()) {
            case SHOVE -> target().base(Attribute.STRENGTH, Skill.COMBAT);
            case FEINT -> target().base(Attribute.PERCEPTION, Skill.COMBAT);
            case NONE, KNOCK_DOWN, GRAPPLE, DISARM, AIM -> chosen.equals(PARRY) ? target().parry() : target().dodge();
        };
    }

    /** Exact, and absent where a sheet is unknown. */
    public OptionalDouble chance() {
        Check roll = roll();
        OptionalDouble unopposed = roll.chance(1);
        OptionalDouble opposed = roll.chance(defense());
        OptionalDouble noticed = notice().map(notice -> notice.chance(1)).orElse(OptionalDouble.of(1));
        if (unopposed.isEmpty() || opposed.isEmpty() || noticed.isEmpty()) {
            return OptionalDouble.empty();
        }
        double chance =
                noticed.getAsDouble() * opposed.getAsDouble() + (1 - noticed.getAsDouble()) * unopposed.getAsDouble();
        // Three dice decide at most, so the exact chance is a whole number of thousandths.
        return OptionalDouble.of(Math.round(chance * 1000) / 1000.0);
    }

    public int damage(int levels) {
        return maneuver.damage().dealt(attacker(), levels, target().sheet().armor());
    }
}
