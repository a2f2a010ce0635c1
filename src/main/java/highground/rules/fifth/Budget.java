package highground.rules.fifth;

import highground.combat.Encounter;
import highground.combat.Play;
import highground.combat.figure.Figure;
import highground.combat.game.Allowance;
import highground.forms.Refusal;
import highground.forms.Values;
import highground.geometry.Meters;
import highground.geometry.Unit;
import highground.rules.kit.Fight;
import highground.rules.kit.HitPoints;
import highground.rules.kit.Turns;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** What a turn has left: movement, an action, a bonus action, and the attacks of an action under way (F3, F6, F15). */
record Budget(Creature who, boolean counted, Values notes) {
    static final String ACTIONS = "actions";
    static final String EXTRA_ACTIONS = "extraActions";
    static final String EXTRA_FEET = "extraFeet";
    static final String DASHES = "dashes";
    static final String DISENGAGED = "disengaged";

    private static final String BONUS = "bonusAction";
    private static final String ATTACKS_LEFT = "attacksLeft";

    /** Outside a fight, nothing is counted. */
    static Budget of(Encounter encounter, Figure figure) {
        Fight fight = Fight.of(encounter);
        boolean counted = fight.isTurnOf(figure.id());
        return new Budget(new Creature(figure), counted, counted ? fight.turn() : Values.NONE);
    }

    static void add(Play play, String id, String key, int amount) {
        Turns.note(play, id, notes -> notes.with(key, notes.number(key, 0) + amount));
    }

    int actionsLeft() {
        return who.isIncapacitated() ? 0 : Math.max(0, 1 + notes.number(EXTRA_ACTIONS, 0) - notes.number(ACTIONS, 0));
    }

    /** Of the Attack action that is under way. */
    int attacksBegun() {
        return notes.number(ATTACKS_LEFT, 0);
    }

    int attacksLeft() {
        return who.isIncapacitated()
                ? 0
                : attacksBegun() + actionsLeft() * who.sheet().attacksPerAction();
    }

    boolean hasBonusAction() {
        return !who.isIncapacitated() && !notes.has(BONUS);
    }

    /** Why it can do nothing of that kind now, or empty. */
    static String whyNot(Encounter encounter, Figure figure, Predicate<Budget> has, String lacking) {
        Budget budget = of(encounter, figure);
        return Turns.whyIdle(encounter, figure)
                .orElse(
                        budget.who.isIncapacitated()
                                ? figure.name() + " is incapacitated."
                                : !budget.counted || has.test(budget)
                                        ? ""
                                        : figure.name() + " has no " + lacking + " left. More gives another.");
    }

    static String whyNoAttack(Encounter encounter, Figure figure) {
        return whyNot(encounter, figure, budget -> budget.attacksLeft() > 0, "action");
    }

    static String whyNoAction(Encounter encounter, Figure figure, boolean bonus) {
        return bonus
                ? whyNot(encounter, figure, Budget::hasBonusAction, "bonus action")
                : whyNot(encounter, figure, budget -> budget.actionsLeft() > 0, "action");
    }

    static void spendAction(Play play, Figure figure, boolean bonus) {
        String refusal = whyNoAction(play.encounter(), figure, bonus);
        Refusal.ifAny(refusal);
        add(play, figure.id(), bonus ? BONUS : ACTIONS, 1);
    }

    static void regainBonusAction(Play play, String id) {
        Turns.note(play, id, notes -> notes.without(BONUS));
    }

    static void spendAttack(Play play, Figure figure) {
        Budget budget = of(play.encounter(), figure);
        if (budget.attacksBegun() == 0) {
            spendAction(play, figure, false);
            add(play, figure.id(), ATTACKS_LEFT, budget.who.sheet().attacksPerAction());
        }
        add(play, figure.id(), ATTACKS_LEFT, -1);
    }

    /** The whole turn's, without a further Dash. */
    Meters movement() {
        return Unit.FEET.of(
                who.held().isPresent() ? 0 : who.speed() * (1 + notes.number(DASHES, 0)) + notes.number(EXTRA_FEET, 0));
    }

    static Allowance allowance(Encounter encounter, Figure figure) {
        Budget budget = of(encounter, figure);
        Optional<String> idle = Turns.whyIdle(encounter, figure)
                .or(() -> budget.who.held().map(held -> figure.name() + " is " + held + ", and has Speed 0."));
        if (idle.isPresent()) {
            return Allowance.none(idle.get());
        }
        if (!budget.counted || HitPoints.isRough(figure)) {
            return Allowance.unlimited(Meters.ZERO);
        }
        Meters moved = Turns.moved(encounter, figure.id());
        Meters total = budget.movement();
        List<Allowance.Gait> gaits = new ArrayList<>(List.of(new Allowance.Gait(
                "walk",
                figure.isAloft() ? "Fly" : budget.who.isProne() ? "Crawl" : "Walk",
                "",
                total,
                total.minus(moved))));
        if (budget.actionsLeft() > 0) {
            Meters dashing = total.plus(Unit.FEET.of(budget.who.speed()));
            gaits.add(new Allowance.Gait("dash", "Dash", "takes the action", dashing, dashing.minus(moved)));
        }
        return new Allowance(
                true,
                gaits,
                moved,
                figure.name() + " moves at most "
                        + encounter.unit().show(gaits.getLast().total()) + " this turn.");
    }

    /** A move past Speed dashes by itself. */
    static void moved(Play play, Figure figure, Meters length) {
        Turns.addMove(play, figure.id(), length);
        Budget budget = of(play.encounter(), figure);
        if (budget.counted
                && budget.actionsLeft() > 0
                && !HitPoints.isRough(figure)
                && !Turns.moved(play.encounter(), figure.id()).atMost(budget.movement())) {
            add(play, figure.id(), ACTIONS, 1);
            add(play, figure.id(), DASHES, 1);
        }
    }
}
