package highground.rules.cinematic.power;

import highground.combat.Event;
import highground.combat.Play;
import highground.combat.commands.PinCondition;
import highground.combat.figure.Condition;
import highground.combat.figure.Figure;
import highground.combat.space.AreaEffect;
import highground.forms.Action;
import highground.forms.Phrases;
import highground.forms.Refusal;
import highground.forms.Values;
import highground.rules.cinematic.Fighter;
import highground.rules.cinematic.FigureState;
import highground.rules.cinematic.Harm;
import highground.rules.cinematic.Status;
import highground.rules.cinematic.roll.Roll;
import highground.rules.cinematic.turn.ActionBudget;
import highground.rules.cinematic.turn.Turn;
import highground.rules.kit.Names;
import highground.rules.kit.Redaction;
import highground.rules.kit.Targeting;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Resolves the use of a power or an item (C35). */
public final class CastResolver {
    private CastResolver() {}

    static void resolve(Play play, Action action) {
        Casting casting = Casting.of(play.encounter(), action);
        pay(play, casting);
        if (!casting.finishes()) {
            return;
        }
        Targeting.Aimed aiming = casting.aiming();
        Refusal.ifAny(aiming.obstacle());
        stepForward(play, casting, aiming);
        Optional<Roll> roll = casting.roll().map(check -> check.roll(play));
        boolean works = roll.map(Roll::succeeds).orElse(true);
        roll.ifPresent(made -> play.report(made.report()));
        Event event = announce(casting, aiming, works);
        play.tell(roll.map(made -> made.explainLevels(event)).orElse(event));
        if (works) {
            strike(play, casting, casting.reached(aiming), roll);
        }
    }

    /** Takes the actions, the Essence and the item, or refuses. It needs no aim. */
    public static void pay(Play play, Casting casting) {
        Fighter caster = casting.caster();
        String id = caster.id();
        if (casting.interrupts()) {
            Refusal.unless(!caster.out(), caster.whyOut());
        } else {
            ActionBudget.spend(play, id, casting.actions(), casting.roll().isPresent());
        }
        if (!casting.finishes()) {
            // The Essence goes at the end, but nobody should begin what they cannot pay for.
            Essence.pay(new Play(play.encounter()), id, casting.power());
            workOn(play, casting);
            return;
        }
        Essence.pay(play, id, casting.power());
        if (casting.done() > 0) {
            Fighter.note(play, id, FigureState::withoutProgress);
        }
        casting.item()
                .ifPresent(item -> play.set(
                        play.figure(id).withSheet(item.takenFrom(caster.figure().sheet()))));
    }

    private static void workOn(Play play, Casting casting) {
        Fighter caster = casting.caster();
        Power power = casting.power();
        CastProgress progress = new CastProgress(power.name(), casting.done() + casting.actions(), power.actions());
        Fighter.note(play, caster.id(), state -> state.withProgress(progress));
        Turn.change(
                play,
                caster.id(),
                turn -> (power.channeled() ? turn.with(Turn.Flag.TENDED_ESSENCE) : turn)
                        .with(Turn.Flag.WORKED_ON_POWER));
        String text = caster.name() + (casting.done() == 0 ? " begins " : " goes on with ") + power.name();
        play.tell(Event.of(Event.Kind.ACTION, text, caster.figure())
                .withFlash("Power")
                .withFact(caster.figure(), progress.done() + " of " + progress.needed() + " actions"));
    }

    /** The caster faces its aim, and comes out of hiding. */
    private static void stepForward(Play play, Casting casting, Targeting.Aimed aiming) {
        Figure figure = play.figure(casting.caster().id());
        if (aiming.at().isPresent()
                && !casting.interrupts()
                && !figure.block().contains(aiming.at().get())) {
            figure = figure.facingToward(AreaEffect.someoneAt(aiming.at().get()));
        }
        play.set(figure);
        if (!casting.staysHidden().read(casting.choices())) {
            Redaction.reveal(play, figure.id());
        }
    }

    /** It names no target, since the players may know of only some. */
    private static Event announce(Casting casting, Targeting.Aimed aiming, boolean works) {
        Fighter caster = casting.caster();
        Power power = casting.power();
        Event event = works
                ? Event.by(caster.figure(), Event.Kind.CAST, " uses " + power.name())
                        .withArea(aiming.area())
                        .withFlash(aiming.area().isEmpty() ? power.name() : "")
                : Event.by(caster.figure(), Event.Kind.ROLL, " fails to use " + power.name())
                        .withFlash("Fails");
        String left = casting.item()
                .filter(item -> !item.lasting())
                .map(item -> (item.count() - 1) + " left")
                .orElse("");
        return event.withFact(
                caster.figure(),
                Phrases.line(casting.interrupts() ? "Out of turn" : "", power.price(casting.actions()), left));
    }

    /** Every dodge is rolled before any harm is done, so that the rolls of C33 come last. */
    private static void strike(Play play, Casting casting, List<Fighter> targets, Optional<Roll> roll) {
        Map<String, Roll> dodges = new HashMap<>();
        for (Fighter target : targets) {
            casting.dodge(target)
                    .ifPresent(check -> dodges.put(
                            target.id(),
                            check.rollDiscreetly(
                                    play, die -> !roll.orElseThrow().beats(new Roll(check, die)))));
        }
        List<String> reached = new ArrayList<>();
        for (Fighter target : targets) {
            Optional<Roll> dodge = Optional.ofNullable(dodges.get(target.id()));
            if (dodge.isPresent() && !roll.orElseThrow().beats(dodge.get())) {
                play.tell(dodge.get()
                        .explain(about(Event.Kind.MISS, casting, " misses ", target))
                        .withFlash("Dodged"));
            } else {
                reached.add(target.id());
                affect(play, casting, target, roll.map(Roll::levels).orElse(0), dodge);
            }
        }
        if (casting.effect().aimed()) {
            play.report(Values.of("reached", reached));
        }
    }

    private static void affect(Play play, Casting casting, Fighter target, int levels, Optional<Roll> dodge) {
        PowerEffect effect = casting.effect();
        UnaryOperator<Event> explained =
                event -> dodge.map(failed -> failed.explain(event)).orElse(event);
        if (effect.damages()) {
            int damage = casting.damage(target, levels);
            play.tell(Harm.describe(
                    explained
                            .apply(about(Event.Kind.HIT, casting, " hits ", target))
                            .withFlash("Hit"),
                    target,
                    damage));
            Harm.injure(play, target.id(), damage, Values.NONE);
        } else if (dodge.isPresent() || !effect.changesFigures()) {
            play.tell(explained.apply(about(Event.Kind.ACTION, casting, " reaches ", target)));
        }
        Fighter now = Fighter.of(play, target.id());
        if (now.is(Status.DEAD)) {
            return;
        }
        if (effect.heal() > 0) {
            Harm.heal(play, now, effect.heal(), about(Event.Kind.HEAL, casting, " heals ", now));
        }
        // Whoever is out has no turns, so its rounds would never pass.
        effect.condition()
                .filter(condition ->
                        condition.rounds() == 0 || !Fighter.of(play, now.id()).out())
                .ifPresent(condition -> {
                    List<Condition> conditions = new ArrayList<>(now.figure().conditions());
                    conditions.removeIf(old -> Names.same(old.name(), condition.name()));
                    if (conditions.size() < PinCondition.MOST) {
                        conditions.add(condition);
                        play.set(play.figure(now.id()).withConditions(conditions));
                        play.tell(Event.by(now.figure(), Event.Kind.ACTION, " is " + condition.name())
                                .withDetail(effect.conditionWords())
                                .withFlash(effect.spreads() ? "" : condition.name()));
                    }
                });
    }

    private static Event about(Event.Kind kind, Casting casting, String verb, Fighter target) {
        Fighter caster = casting.caster();
        return Event.of(
                kind,
                caster.name() + "’s " + casting.power().name() + verb + target.name(),
                caster.figure(),
                target.figure());
    }
}
