package highground.rules.cinematic;

import highground.combat.Encounter;
import highground.combat.Play;
import highground.combat.figure.Condition;
import highground.combat.figure.Figure;
import highground.combat.game.Playbook;
import highground.combat.space.Shove;
import highground.forms.Action;
import highground.forms.Offer;
import highground.forms.Refusal;
import highground.forms.Values;
import highground.geometry.Meters;
import highground.rules.cinematic.attack.Attack;
import highground.rules.cinematic.attack.Engagement;
import highground.rules.cinematic.attack.Maneuver;
import highground.rules.cinematic.attack.ManeuverEffects;
import highground.rules.cinematic.power.CastResolver;
import highground.rules.cinematic.power.Casting;
import highground.rules.cinematic.power.Essence;
import highground.rules.cinematic.power.Item;
import highground.rules.cinematic.power.Power;
import highground.rules.cinematic.power.PowerEffect;
import highground.rules.cinematic.power.Powers;
import highground.rules.cinematic.roll.Check;
import highground.rules.cinematic.sheet.Sheet;
import highground.rules.cinematic.turn.ActionBudget;
import highground.rules.cinematic.turn.MinorActions;
import highground.rules.cinematic.turn.Plan;
import highground.rules.cinematic.turn.StandingUp;
import highground.rules.cinematic.turn.Turn;
import highground.rules.kit.Names;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** What a figure could do, with the odds that its cards would show. */
public final class CinematicPlaybook implements Playbook {
    /** A usual hit has so many success levels. */
    private static final int LEVELS = 2;

    private static final double HOPELESS = 0.04;

    @Override
    public Makeup makeup(Encounter encounter, Figure figure) {
        Fighter fighter = Fighter.of(encounter, figure);
        Sheet sheet = fighter.sheet();
        double blow = 0;
        double danger = 3.0 * sheet.channeling();
        int reach = 1;
        int range = 0;
        for (Maneuver maneuver : fighter.maneuvers()) {
            if (maneuver.harms() && maneuver.effect() == Maneuver.Effect.NONE) {
                int skill = sheet.level(maneuver.attribute()) + sheet.level(maneuver.skill()) + maneuver.modifier();
                double harm = maneuver.damage().dealt(fighter, LEVELS, 0) * Math.clamp(skill / 10.0, 0.1, 1.2);
                danger = Math.max(danger, harm);
                if (maneuver.ranged()) {
                    range = Math.max(range, Collections.max(maneuver.ranges()));
                } else {
                    blow = Math.max(blow, harm);
                    reach = Math.max(reach, maneuver.reach());
                }
            }
        }
        int outAt = fighter.outAt();
        return new Makeup(
                sheet.temper(),
                Math.max(1, fighter.life() - outAt),
                Math.max(1, fighter.fullLife() - outAt),
                Math.max(1, danger),
                blow,
                reach,
                Meters.of(range),
                sheet.walk());
    }

    @Override
    public Optional<Offer> recovery(Encounter encounter, Figure figure) {
        Fighter fighter = Fighter.of(encounter, figure);
        return !fighter.is(Status.KNOCKED_DOWN) && !fighter.disarmed()
                ? Optional.empty()
                : Actions.BOOK.firstOpen(encounter, figure, StandingUp.STANDING_UP, MinorActions.PICKING_UP);
    }

    @Override
    public List<Volley> volleys(Encounter encounter, Figure attacker, Figure target) {
        Engagement sides = new Engagement(encounter, attacker, target);
        Turn turn = Turn.of(encounter, attacker.id()).orElseThrow();

        List<Volley> volleys = new ArrayList<>();
        usual(sides).ifPresent(attack -> addPlans(volleys, attack, turn, attack.damage(LEVELS), Upshot.NONE));
        if (sides.position.cellsApart() == 1 && Shove.mayFall(encounter, attacker, target)) {
            sides.attacker.maneuvers().stream()
                    .filter(maneuver -> maneuver.effect() == Maneuver.Effect.SHOVE
                            && sides.obstacle(maneuver).isEmpty())
                    .findFirst()
                    .ifPresent(shove -> {
                        Figure after = Shove.of(encounter, attacker, target).after();
                        Meters fall = encounter
                                .arena()
                                .height(target)
                                .minus(encounter.arena().height(after));
                        if (after.hasFallen() || !ManeuverEffects.isSafe(sides.target, fall)) {
                            addPlans(
                                    volleys,
                                    new Attack(sides, shove, Values.NONE),
                                    turn,
                                    Harm.ofFall(sides.target, fall),
                                    after.hasFallen() ? Upshot.GONE : Upshot.THROWN_DOWN);
                        }
                    });
        }
        return volleys;
    }

    private static Optional<Attack> usual(Engagement sides) {
        return Optional.of(sides.best())
                .filter(best -> best.harms() && sides.obstacle(best).isEmpty())
                .map(best -> new Attack(sides, best, Values.NONE));
    }

    /** One volley for each number of actions that could be planned. Slots beyond the plan are used too, at their price. */
    private static void addPlans(List<Volley> volleys, Attack attack, Turn turn, int damage, Upshot upshot) {
        Plan plan = turn.plan();
        int left = turn.actionsLeft(attack.attacker());
        Check roll = attack.roll();
        Optional<Check> defense = attack.defense();
        int counted = plan.penalty(plan.used() + 1).total();
        int fewest = Math.max(plan.planned(), plan.used() + 1);
        String who = attack.attacker().id();
        Action action = Action.attack(who, attack.target().id())
                .with(Attack.WITH, attack.maneuver().id());
        for (int slots = fewest; slots <= (plan.fixed() ? fewest : plan.used() + left); slots++) {
            List<Double> chances = new ArrayList<>();
            for (Plan now = slots == fewest ? plan : plan.declared(slots);
                    chances.size() < left;
                    now = now.after(1, true)) {
                Check next = roll.plus(
                        new Plan.Several(slots), now.penalty(now.used() + 1).total() - counted);
                double chance = next.chance(defense).orElse(0);
                if (chance < HOPELESS) {
                    break;
                }
                chances.add(chance);
            }
            if (!chances.isEmpty()) {
                volleys.add(new Volley(
                        slots == fewest
                                ? List.of()
                                : List.of(Action.of(ActionBudget.PLAN, who).with("actions", slots)),
                        action,
                        attack.maneuver().name(),
                        chances,
                        damage,
                        upshot));
            }
        }
    }

    @Override
    public double threat(Encounter encounter, Figure attacker, Figure target) {
        Engagement sides = new Engagement(encounter, attacker, target);
        return usual(sides)
                .map(attack -> attack.chance().orElse(0) * attack.damage(LEVELS))
                .orElse(0.0);
    }

    @Override
    public List<Spell> spells(Encounter encounter, Figure caster) {
        Fighter fighter = Fighter.of(encounter, caster);
        List<Spell> spells = new ArrayList<>();
        for (Power power : fighter.sheet().powers()) {
            addIfPayable(
                    spells,
                    new Casting(encounter, fighter, power, Optional.empty(), Values.NONE),
                    Powers.action(fighter, power));
        }
        for (Item item : fighter.sheet().items()) {
            if (item.count() > 0) {
                addIfPayable(
                        spells,
                        new Casting(encounter, fighter, item.use(), Optional.of(item), Values.NONE),
                        Action.of(Powers.USE_ITEM, caster.id()).with(Powers.ITEM, item.name()));
            }
        }
        return spells;
    }

    /**
     * The power that would do most harm if it were aimed at the target, and none to anyone but enemies.
     *
     * @param beatsWeapons whether it must also promise more than the best weapon
     */
    public Optional<Offer> bestPower(Encounter encounter, Figure caster, Figure target, boolean beatsWeapons) {
        if (new Sheet(caster.sheet()).powers().isEmpty() || !caster.opposes(target)) {
            return Optional.empty();
        }
        Engagement sides = new Engagement(encounter, caster, target);
        double best = beatsWeapons
                ? usual(sides)
                        .map(attack -> attack.chance().orElse(0.5) * attack.damage(LEVELS))
                        .orElse(0.0)
                : 0;
        Optional<Offer> offer = Optional.empty();
        for (Spell spell : spells(encounter, caster)) {
            Action aimed = spell.action().with(Action.TARGET, target.id());
            List<Touch> touches =
                    spell.harms() && aimed.id().equals(Powers.USE) ? touches(encounter, caster, aimed) : List.of();
            double harm = touches.stream()
                    .mapToDouble(touch -> Math.max(0.05, touch.chance()) * touch.damage())
                    .sum();
            if (harm > best && touches.stream().allMatch(touch -> touch.figure().opposes(caster))) {
                best = harm;
                offer = Optional.of(new Offer(aimed, spell.name(), "mdi2a-auto-fix", "", Offer.Placement.MORE));
            }
        }
        return offer;
    }

    /** One that takes several turns, or whose effect the GM tells, is left to the GM. */
    private static void addIfPayable(List<Spell> spells, Casting casting, Action action) {
        PowerEffect effect = casting.effect();
        if (effect.changesFigures()
                && casting.finishes()
                && Refusal.of(() -> CastResolver.pay(new Play(casting.encounter()), casting))
                        .isEmpty()) {
            spells.add(new Spell(
                    action,
                    casting.power().name(),
                    effect.targeting().directed()
                            ? effect.targeting().length()
                            : effect.targeting().range(),
                    effect.harms(),
                    effect.spreads()));
        }
    }

    @Override
    public List<Touch> touches(Encounter encounter, Figure caster, Action aimed) {
        Casting casting = Casting.of(encounter.with(caster), aimed);
        PowerEffect effect = casting.effect();
        List<Fighter> reached = casting.reached(casting.aiming());
        Optional<Check> roll = reached.isEmpty() ? Optional.empty() : casting.roll();
        return reached.stream()
                .map(target -> new Touch(
                        target.figure(),
                        roll.map(check -> check.chance(casting.dodge(target)).orElse(0))
                                .orElse(1.0),
                        (effect.damages() ? casting.damage(target, roll.isPresent() ? LEVELS : 0) : 0)
                                - target.healedBy(effect.heal()),
                        effect.condition()
                                .filter(given -> target.figure().conditions().stream()
                                        .noneMatch(has -> Names.same(has.name(), given.name())))
                                .map(Condition::modifier)
                                .orElse(0)))
                .toList();
    }

    @Override
    public Optional<Action> defense(Encounter encounter, Figure figure) {
        return Optional.of(Action.of(ActionBudget.FULL_DEFENSE, figure.id()))
                .filter(action ->
                        ActionBudget.DEFENDING.refusal(encounter, action).isEmpty());
    }

    @Override
    public Action closing(Encounter encounter, Figure figure) {
        return Action.of(
                Essence.untended(encounter, Fighter.of(encounter, figure)) ? Essence.DISMISS : Action.END_TURN,
                figure.id());
    }
}
