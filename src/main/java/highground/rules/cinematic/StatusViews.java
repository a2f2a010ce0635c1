package highground.rules.cinematic;

import highground.combat.Encounter;
import highground.combat.game.FigureStatus;
import highground.combat.game.FigureStatus.Badge;
import highground.dice.Modifier;
import highground.forms.Action;
import highground.forms.Phrases;
import highground.rules.cinematic.power.CastProgress;
import highground.rules.cinematic.power.Essence;
import highground.rules.cinematic.sheet.Attribute;
import highground.rules.cinematic.turn.ActionBudget;
import highground.rules.cinematic.turn.Plan;
import highground.rules.cinematic.turn.Turn;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** How a figure is doing: its badges, its action slots and the dock's reminder. */
final class StatusViews {
    private StatusViews() {}

    static FigureStatus of(Encounter encounter, Fighter fighter) {
        Optional<Turn> turn = Turn.of(encounter, fighter.id()).filter(_ -> !fighter.isRedacted());
        double life = fighter.isRedacted() || fighter.out()
                ? fighter.health().bar
                : Math.clamp((double) fighter.life() / fighter.fullLife(), 0, 1);
        return new FigureStatus(
                summary(fighter),
                life,
                badges(fighter),
                turn.map(now -> actions(fighter, now)),
                turn.map(now -> reminder(encounter, fighter, now)).orElse(""));
    }

    private static String summary(Fighter fighter) {
        return fighter.isRedacted()
                ? fighter.health().words
                : Phrases.line("Dex " + fighter.sheet().level(Attribute.DEXTERITY), health(fighter));
    }

    static String health(Fighter fighter) {
        return "Life " + Harm.life(fighter.life()) + "/" + fighter.fullLife();
    }

    private static List<Badge> badges(Fighter fighter) {
        if (fighter.out()) {
            // The cross says enough of a foe, and a heap of badges would hide whoever still stands.
            return fighter.is(Status.DEAD) || (fighter.inParty() && fighter.is(Status.UNCONSCIOUS))
                    ? List.of(new Badge(fighter.is(Status.DEAD) ? "dead" : "out", false))
                    : List.of();
        }
        List<Badge> badges = new ArrayList<>();
        FigureState state = fighter.state();
        if (state.gathered() > 0) {
            badges.add(new Badge("Essence held " + state.gathered(), true));
        }
        state.progress()
                .ifPresent(begun -> badges.add(new Badge("casting " + begun.done() + "/" + begun.needed(), true)));
        if (state.is(Status.KNOCKED_DOWN)) {
            badges.add(new Badge("down " + Modifier.signed(Fighter.DOWN), false));
        }
        if (state.is(Status.FULL_DEFENSE)) {
            badges.add(new Badge("defense +3", true));
        }
        if (state.is(Status.SPRINTED)) {
            badges.add(new Badge("sprinted −2", false));
        }
        if (state.is(Status.HELD)) {
            badges.add(new Badge("held " + Modifier.signed(fighter.house().get(Setting.HELD)), false));
        }
        if (fighter.woundPenalty() != 0) {
            badges.add(new Badge("wounds " + Modifier.signed(fighter.woundPenalty()), false));
        }
        if (fighter.disarmed()) {
            badges.add(new Badge("disarmed", false));
        }
        state.bonuses()
                .forEach(bonus ->
                        badges.add(new Badge(bonus.label().toLowerCase(Locale.ROOT) + " +" + bonus.levels(), true)));
        return badges;
    }

    private static FigureStatus.Actions actions(Fighter fighter, Turn turn) {
        Plan plan = turn.plan();
        int left = turn.actionsLeft(fighter);
        int penalty = plan.penalty(plan.used() + 1).total();
        boolean open = left > 0 && !plan.fixed();
        return new FigureStatus.Actions(
                left,
                left > 0 && penalty != 0
                        ? "next at " + Modifier.signed(penalty)
                        : open && left > 1 ? "tap to plan" : "",
                Optional.of(Action.of(ActionBudget.PLAN, fighter.id())).filter(_ -> open));
    }

    private static String reminder(Encounter encounter, Fighter fighter, Turn turn) {
        Optional<CastProgress> begun = fighter.state().progress().filter(_ -> !turn.has(Turn.Flag.WORKED_ON_POWER));
        if (begun.isPresent()) {
            return "Go on with " + begun.get().power() + " this turn, or it is lost.";
        }
        if (Essence.untended(encounter, fighter)) {
            return fighter.state().gathered() + " Essence held: channel more, spend or dismiss it.";
        }
        if (fighter.is(Status.HELD)) {
            return "Held: break free before moving.";
        }
        if (fighter.is(Status.KNOCKED_DOWN)) {
            return "Down: −4 on everything, and a quarter of the speed.";
        }
        return turn.has(Turn.Flag.ROSE) && !turn.has(Turn.Flag.WALKED_ON)
                ? "Just got up: moving takes an action, at a walk."
                : "";
    }
}
