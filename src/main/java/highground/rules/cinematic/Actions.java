package highground.rules.cinematic;

import highground.combat.Encounter;
import highground.combat.Play;
import highground.forms.Action;
import highground.forms.Card;
import highground.forms.Refusal;
import java.util.List;
import java.util.Optional;

/** Finds the rule and the card that belong to an action's id. */
final class Actions {
    private Actions() {}

    static void take(Play play, Action action) {
        switch (action.id()) {
            case Action.START -> Scene.start(play, action);
            case Action.END_FIGHT -> Scene.end(play);
            case Action.END_TURN -> Turns.end(play, action);
            case Turns.END_GROUP -> Turns.endGroup(play, action);
            case Action.TURN -> Turns.hand(play, action);
            case Budget.PLAN -> Budget.plan(play, action);
            case Budget.FULL_DEFENSE -> Budget.fullDefense(play, action);
            case Action.ATTACK -> Attacks.resolve(play, action);
            case Rising.STAND -> Rising.stand(play, action);
            case Rising.KIP_UP -> Rising.kipUp(play, action);
            case Holds.BREAK_FREE -> Holds.breakFree(play, action);
            case Holds.LET_GO -> Holds.letGo(play, action);
            case Essence.CHANNEL -> Essence.channel(play, action);
            case Essence.SPEND -> Essence.spend(play, action);
            case Essence.DISMISS -> Essence.dismiss(play, action);
            case Powers.USE -> Powers.use(play, action);
            case Skills.TEST -> Skills.test(play, action);
            case Skills.FIRST_AID -> Skills.firstAid(play, action);
            case Skills.SEARCH -> Skills.search(play, action);
            case Errands.ACT -> Errands.act(play, action);
            case Action.HARM -> Harm.byGm(play, action);
            case Overrides.KNOCK_DOWN -> Overrides.set(play, action.who(), Status.KNOCKED_DOWN, true);
            case Overrides.CONDITION -> Overrides.condition(play, action);
            case Overrides.REFILL -> Overrides.refill(play, action);
            case Overrides.REARM -> Overrides.rearm(play, action);
            case Overrides.JOIN -> Overrides.join(play, action);
            case Overrides.LEAVE -> Overrides.leave(play, action);
            default -> throw new Refusal("The Cinematic rules have no action called “" + action.id() + "”.");
        }
    }

    /** Why the action would be refused, or empty. Trying it is what keeps buttons and rules from disagreeing. */
    static String refusal(Encounter encounter, Action action) {
        return Refusal.of(() -> take(new Play(encounter), action)).orElse("");
    }

    static Optional<Card> card(Encounter encounter, Action action) {
        try {
            return action.id().equals(Action.ATTACK)
                    ? Optional.of(AttackCard.of(encounter, action))
                    : laidOut(encounter, action).map(card -> card.refused(refusal(encounter, card.action())));
        } catch (Refusal refusal) {
            return Optional.of(Card.form(action, "Not possible", List.of(), List.of(), "Do it")
                    .refused(refusal.reason()));
        }
    }

    private static Optional<Card> laidOut(Encounter encounter, Action action) {
        return switch (action.id()) {
            case Action.START -> Optional.of(Scene.card(encounter, action));
            case Rising.KIP_UP -> Optional.of(Rising.card(encounter, action));
            case Holds.BREAK_FREE -> Optional.of(Holds.card(encounter, action));
            case Essence.CHANNEL -> Optional.of(Essence.channelCard(encounter, action));
            case Essence.SPEND -> Optional.of(Essence.spendCard(encounter, action));
            case Essence.DISMISS -> Essence.dismissCard(encounter, action);
            case Powers.USE -> Optional.of(Powers.card(encounter, action));
            case Skills.TEST -> Optional.of(Skills.testCard(encounter, action));
            case Skills.FIRST_AID -> Optional.of(Skills.aidCard(encounter, action));
            case Skills.SEARCH -> Optional.of(Skills.searchCard(encounter, action));
            case Errands.ACT -> Errands.card(encounter, action);
            case Action.HARM -> Optional.of(Harm.card(encounter, action));
            default -> Optional.empty();
        };
    }
}
