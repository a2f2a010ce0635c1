package highground.rules.cinematic.power;

import highground.combat.Encounter;
import highground.dice.Tally;
import highground.forms.Action;
import highground.forms.Field;
import highground.forms.Refusal;
import highground.forms.Values;
import highground.rules.cinematic.Fighter;
import highground.rules.cinematic.Status;
import highground.rules.cinematic.attack.Attack;
import highground.rules.cinematic.attack.LightPenalty;
import highground.rules.cinematic.roll.Check;
import highground.rules.cinematic.roll.ModifierReason;
import highground.rules.cinematic.turn.ActionBudget;
import highground.rules.cinematic.turn.Turn;
import highground.rules.kit.Fight;
import highground.rules.kit.Names;
import highground.rules.kit.Targeting;
import java.util.List;
import java.util.Optional;

/**
 * One use of a power or an item with its choices made: what it costs now, and its rolls (C10, C35).
 *
 * @param item present if the power is an item's
 */
public record Casting(Encounter encounter, Fighter caster, Power power, Optional<Item> item, Values choices) {
    public static Casting of(Encounter encounter, Action action) {
        Fighter caster = Fighter.of(encounter, action.who());
        if (action.id().equals(Powers.USE_ITEM)) {
            Item item = item(caster, action.values().text(Powers.ITEM, ""));
            return new Casting(encounter, caster, item.use(), Optional.of(item), action.values());
        }
        return new Casting(encounter, caster, power(caster, action.values()), Optional.empty(), action.values());
    }

    /** The first, unless one is named. */
    private static Power power(Fighter caster, Values choices) {
        String name = choices.text(Powers.USE, "");
        return caster.sheet().power(name).filter(_ -> choices.has(Powers.USE)).orElseGet(() -> {
            List<Power> powers = caster.sheet().powers();
            Refusal.unless(!powers.isEmpty(), caster.name() + " has no powers.");
            Refusal.unless(!choices.has(Powers.USE), caster.name() + " has no power called “" + name + "”.");
            return powers.getFirst();
        });
    }

    private static Item item(Fighter owner, String name) {
        Refusal.unless(!name.isBlank(), "Name the item to use.");
        List<Item> named = owner.sheet().items().stream()
                .filter(item -> Names.same(item.name(), name))
                .toList();
        Refusal.unless(!named.isEmpty(), owner.name() + " has no item called “" + name + "”.");
        return named.stream()
                .filter(item -> item.count() > 0)
                .findFirst()
                .orElseThrow(() ->
                        new Refusal(owner.name() + " has no " + named.getFirst().name() + " left."));
    }

    public PowerEffect effect() {
        return power.impact();
    }

    /** Out of turn it takes no action, as a defense takes none. */
    boolean interrupts() {
        Fight fight = Fight.of(encounter);
        return power.outOfTurn() && fight.has(caster.id()) && !fight.isTurnOf(caster.id());
    }

    /** The actions that have already gone into it. */
    int done() {
        return caster.state()
                .progress()
                .filter(begun -> item.isEmpty() && begun.power().equals(power.name()))
                .map(CastProgress::done)
                .orElse(0);
    }

    /** Those still to take. Channeling is an action even when the power itself is free. */
    private int needed() {
        boolean channels = power.channeled() && caster.state().gathered() == 0;
        return Math.max(power.actions() - done(), channels || done() > 0 ? 1 : 0);
    }

    /** Those that it takes now. One that no turn could hold takes all that are left. */
    int actions() {
        if (interrupts()) {
            return 0;
        }
        return Turn.of(encounter, caster.id())
                .filter(_ -> power.actions() > caster.sheet().actions())
                .map(turn -> Math.clamp(turn.actionsLeft(caster), 1, needed()))
                .orElse(needed());
    }

    /** Whether it takes effect now, and not on a later turn. */
    public boolean finishes() {
        return interrupts() || actions() == needed();
    }

    public Targeting.Aimed aiming() {
        PowerEffect effect = effect();
        if (!finishes() || !effect.aimed()) {
            return Targeting.Aimed.NONE;
        }
        boolean helps = !effect.harms() && (effect.targeting().range().ticks() == 0 || effect.heal() > 0);
        Targeting.Aimed aimed = effect.targeting().aim(encounter, caster.figure(), choices, helps);
        return reached(aimed).stream()
                .filter(target -> target.is(Status.DEAD) && effect.changesFigures())
                .findFirst()
                .map(dead -> aimed.blocked(dead.whyOut()))
                .orElse(aimed);
    }

    public List<Fighter> reached(Targeting.Aimed aimed) {
        return aimed.reached().stream()
                .map(figure -> Fighter.of(encounter, figure))
                .toList();
    }

    public Optional<Check> roll() {
        if (!power.rolled() || !finishes()) {
            return Optional.empty();
        }
        Check check =
                ActionBudget.roll(encounter, caster, "roll", caster.base(power.attribute(), power.skill()), actions());
        Tally gloom = isAttackOnOne()
                ? reached(aiming()).stream()
                        .map(target -> LightPenalty.against(encounter, caster, target))
                        .reduce(Tally.NONE, Tally::plus)
                : Tally.NONE;
        return Optional.of(
                new Check(caster, check.purpose(), check.base(), check.tally().plus(gloom)).adjusted(choices));
    }

    /** An area lands on a place, so the light on those in it does not matter. */
    private boolean isAttackOnOne() {
        return effect().harms() && !effect().spreads();
    }

    public Optional<Check> dodge(Fighter target) {
        if (!power.rolled() || !power.dodged() || target.out()) {
            return Optional.empty();
        }
        return Optional.of(new Check(
                        target,
                        "dodge",
                        target.dodge(),
                        target.onDefense()
                                .plus(isAttackOnOne() ? LightPenalty.against(encounter, target, caster) : Tally.NONE))
                .plus(ModifierReason.GM, Attack.DEFENSE_MODIFIER.read(choices)));
    }

    /** C29. */
    public int damage(Fighter target, int levels) {
        return effect().damage().dealt(caster, levels, target.sheet().armor());
    }

    /** Harming someone gives a hidden caster away, unless the GM says otherwise. */
    Field.Toggle staysHidden() {
        return new Field.Toggle("staysHidden", caster.name() + " stays hidden", !effect().harms());
    }
}
