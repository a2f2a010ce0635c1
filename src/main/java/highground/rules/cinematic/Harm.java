package highground.rules.cinematic;

import highground.combat.Encounter;
import highground.combat.Event;
import highground.combat.Play;
import highground.combat.game.ActionKind;
import highground.dice.Modifier;
import highground.dice.Tally;
import highground.forms.Action;
import highground.forms.Card;
import highground.forms.Field;
import highground.forms.Values;
import highground.geometry.Cell;
import highground.geometry.Meters;
import highground.lists.Lists;
import highground.rules.cinematic.roll.Check;
import highground.rules.cinematic.roll.ModifierReason;
import highground.rules.cinematic.roll.Roll;
import highground.rules.cinematic.roll.SheetBonus;
import highground.rules.cinematic.sheet.Attribute;
import highground.rules.cinematic.sheet.Skill;
import highground.rules.kit.HitPoints;
import highground.rules.kit.Questions;
import java.util.ArrayList;
import java.util.List;

/** Losing and regaining Life Points (C32, C33), also by the GM's hand. */
public final class Harm {
    private static final Field.Count AMOUNT = new Field.Count("amount", "Life Points", 0, 999, 5);
    private static final Field.Count MODIFIER = Check.modifier("modifier", "On rolls to survive and stay conscious");
    private static final String HEAL = "heal";
    private static final String FALL = "fall";
    private static final String SURVIVE = "survive";
    private static final String STAY_CONSCIOUS = "stay-conscious";
    private static final int LOWEST = -9999;
    private static final int LISTED = 6;

    static final ActionKind BY_GM = HitPoints.harming(Harm::byGm, Harm::card);

    /** These follow from a wound, so that the blow is told before a real die is asked for. */
    static final ActionKind SURVIVING = ActionKind.of(SURVIVE, Harm::survive);

    static final ActionKind STAYING_CONSCIOUS = ActionKind.of(STAY_CONSCIOUS, Harm::stayConscious);

    private Harm() {}

    static int ofFall(Fighter fallen, Meters height) {
        return (int) Math.min(
                AMOUNT.max(), Math.round(height.value() * fallen.house().get(Setting.FALL_DAMAGE)));
    }

    /** The cell tells one fall from the next. */
    public static Values forFall(Fighter fallen, Meters height, Cell onto) {

        return Values.of(Action.TARGETS, List.of(fallen.id()))
                .with(AMOUNT.key(), ofFall(fallen, height))
                .with(FALL, height.value())
                .with("onto", onto.numbers());
    }

    static Card card(Encounter encounter, Action action) {
        List<Fighter> targets = targets(encounter, action);
        String whom = HitPoints.whom(HitPoints.targets(encounter, action));
        List<String> facts = new ArrayList<>(targets.stream()
                .filter(target -> !target.isRedacted())
                .limit(LISTED)
                .map(target -> target.name() + ": " + life(target.life()) + " of " + target.fullLife())
                .toList());
        facts.add("Armor does not count.");
        boolean fall = action.values().has(FALL);
        List<Card.Answer> buttons = fall
                ? List.of(new Card.Answer("Deal the damage"), new Card.Answer("No damage", AMOUNT.key(), 0))
                : Lists.plus(
                        HitPoints.HURT_OR_HEAL,
                        new Card.Answer("Heal fully", Values.of(HEAL, true).with("fully", true), ""));
        return Card.form(
                action,
                fall
                        ? whom + " fell "
                                + encounter
                                        .unit()
                                        .show(Meters.of(action.values().decimal(FALL, 0)))
                        : "Life of " + whom,
                List.of(AMOUNT, Check.gmSection(List.of(MODIFIER))),
                facts,
                buttons);
    }

    private static List<Fighter> targets(Encounter encounter, Action action) {
        return HitPoints.targets(encounter, action).stream()
                .map(figure -> Fighter.of(encounter, figure))
                .toList();
    }

    static void byGm(Play play, Action action) {
        int amount = AMOUNT.read(action.values());
        MODIFIER.check(action.values());
        if (action.values().has(FALL)) {
            Questions.answered(play);
        }
        for (Fighter target : targets(play.encounter(), action)) {
            String name = target.name();
            if (action.values().flag(HEAL, false)) {
                int wanted = action.values().flag("fully", false) ? Integer.MAX_VALUE : amount;
                heal(play, target, wanted, Event.of(Event.Kind.OVERRULE, "The GM heals " + name, target.figure()));
            } else if (amount == 0) {
                play.tell(Event.of(Event.Kind.OVERRULE, name + " takes no damage", target.figure()));
            } else {
                String text = action.values().has(FALL) ? "The fall hurts " + name : "The GM hurts " + name;
                play.tell(describe(
                        Event.of(Event.Kind.OVERRULE, text, target.figure()).withFlash("Hurt"), target, amount));
                injure(play, target.id(), amount, action.values());
            }
        }
    }

    /** Adds damage that is about to be dealt to an event. Only the party's is for everyone. */
    public static Event describe(Event event, Fighter target, int damage) {
        Event told = event.withFact(target.figure(), damage + " damage, life " + life(target.life() - damage));
        String flash = damage == 0 ? "No damage" : Modifier.signed(-damage);
        return (target.inParty() ? told.withFlash(flash) : told.withSecretFlash(flash)).withHarm(damage);
    }

    /** With a true minus. */
    public static String life(int points) {
        return points < 0 ? Modifier.signed(points) : String.valueOf(points);
    }

    /**
     * Takes life. The rolls of C33 follow.
     *
     * @param choices may hold the GM's modifier for those rolls
     */
    public static void injure(Play play, String id, int damage, Values choices) {
        if (damage == 0) {
            return;
        }
        Fighter before = Fighter.of(play, id);
        play.set(before.withLife(Math.max(LOWEST, before.life() - damage)));
        Fighter hurt = Fighter.of(play, id);
        House house = hurt.house();
        int life = hurt.life();
        if (hurt.is(Status.DEAD) || hurt.isRedacted()) {
            return;
        }
        if (hurt.sheet().goon()) {
            if (life <= house.get(Setting.GOON_FALLS_AT) && !hurt.out()) {
                fall(play, id, Status.UNCONSCIOUS);
                play.tell(Event.by(hurt.figure(), Event.Kind.FALL, " falls").withFlash("Out"));
            }
            return;
        }
        Values modifier = Values.of(MODIFIER.key(), MODIFIER.read(choices));
        if (life <= house.get(Setting.DIE_AT)) {
            play.then(new Action(SURVIVE, id, modifier));
        }
        if (life <= house.get(Setting.FAINT_AT)) {
            play.then(new Action(STAY_CONSCIOUS, id, modifier));
        }
    }

    private static void survive(Play play, Action action) {
        Fighter hurt = Fighter.of(play, action.who());
        int hardy = hurt.sheet().hardToKill();
        SheetBonus base = hardy == 0 ? endurance(hurt) : endurance(hurt).plus("Hard to Kill", hardy);
        endure(
                play,
                new Check(hurt, "roll to survive", base, belowZero(hurt, Setting.DIE_STEP)).adjusted(action.values()),
                Status.DEAD);
    }

    private static void stayConscious(Play play, Action action) {
        Fighter hurt = Fighter.of(play, action.who());
        if (!hurt.out()) {
            Check check =
                    new Check(hurt, "roll to stay conscious", endurance(hurt), belowZero(hurt, Setting.FAINT_STEP));
            endure(play, check.adjusted(action.values()), Status.UNCONSCIOUS);
        }
    }

    private static SheetBonus endurance(Fighter hurt) {
        return hurt.base(Attribute.WILLPOWER, Skill.NONE)
                .plus(Attribute.CONSTITUTION.label, hurt.sheet().level(Attribute.CONSTITUTION));
    }

    private static Tally belowZero(Fighter hurt, Setting step) {
        return Tally.NONE.plus(
                ModifierReason.BELOW_ZERO,
                -(Math.max(0, -hurt.life()) / hurt.house().get(step)));
    }

    private static void endure(Play play, Check check, Status otherwise) {
        Fighter who = check.who();
        Roll roll = check.rollDiscreetly(play, die -> check.levels(die) > 0);
        boolean death = otherwise == Status.DEAD;
        Event event = roll.succeeds()
                ? Event.by(who.figure(), Event.Kind.ROLL, death ? " clings to life" : " stays conscious")
                : Event.by(who.figure(), Event.Kind.FALL, death ? " dies" : " falls unconscious")
                        .withFlash(death ? "Dead" : "Out");
        event = roll.explain(event);
        // This roll's modifier, and that it was made at all, would tell a stranger's exact life.
        if (!who.inParty()) {
            event = roll.succeeds() ? event.withDetail("").forGm() : event.withDetail("");
        }
        play.tell(event);
        if (!roll.succeeds()) {
            fall(play, who.id(), otherwise);
        }
    }

    /** Leaves the figure unconscious or dead. Whatever it was keeping up is lost. */
    static void fall(Play play, String id, Status status) {
        Fighter.note(
                play,
                id,
                state -> state.onNewTurn()
                        .without(Status.UNCONSCIOUS)
                        .without(Status.DEAD)
                        .with(status)
                        .withGathered(0)
                        .withBonuses(List.of()));
    }

    /** It comes round where it lies. */
    static void revive(Play play, String id) {
        Fighter.note(
                play,
                id,
                state -> state.without(Status.UNCONSCIOUS).without(Status.DEAD).with(Status.KNOCKED_DOWN));
    }

    /** Up to full life. Someone unconscious who is healed to above 0 comes round. */
    public static void heal(Play play, Fighter target, int amount, Event event) {
        int healed = target.healedBy(amount);
        int life = target.life() + healed;
        play.set(Fighter.of(play, target.id()).withLife(life));
        play.tell(event.withFact(target.figure(), healed + " healed, life " + life(life))
                .withFlash(target.inParty() ? "+" + healed : "Healed"));

        if (target.is(Status.UNCONSCIOUS) && healed > 0 && life > target.outAt()) {
            revive(play, target.id());
            play.tell(Event.by(target.figure(), Event.Kind.HEAL, " comes round"));
        }
    }
}
