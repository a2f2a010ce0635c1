package highground.rules.countdown;

import highground.combat.Encounter;
import highground.combat.Play;
import highground.forms.Action;
import highground.forms.Card;
import highground.forms.Refusal;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Every action of the game by its id: what resolves it, and its card. */
final class Actions {
    private Actions() {}

    static void take(Play play, Action action) {
        Supplier<Fighter> who = () -> Fighter.of(play.encounter(), action.who());
        switch (action.id()) {
            case Action.START -> Starts.start(play, action);
            case Starts.CHOOSE -> Starts.choose(play, action);
            case Action.END_TURN -> Rounds.endTurn(play, action.who());
            case Action.END_FIGHT -> Rounds.endFight(play);
            case Action.TURN, "delay", "hold" -> throw new Refusal(Rounds.NO_DELAY);
            case Action.ATTACK -> Attacks.attack(play, action);
            case Attacks.DEFEND -> Attacks.defend(play, action);
            case Attacks.OUTCOME -> Attacks.outcome(play, action);
            case Deeds.ACT -> Deeds.act(play, action);
            case Deeds.MERIT -> Deeds.merit(play, action);
            case Deeds.GIVE_BACK -> Deeds.giveBack(play, who.get());
            case Ties.SWAP -> Ties.swap(play, action);
            case Joining.JOIN -> Joining.join(play, action);
            case Joining.POSTPONE -> Joining.postpone(play, who.get());
            case Joining.BAR -> Joining.bar(play, who.get());
            case Joining.UNBAR -> Joining.unbar(play, who.get());
            case Joining.LEAVE -> Joining.leave(play, action);
            case Action.HARM -> Health.harm(play, action);
            case Health.CONDITION -> Health.condition(play, action);
            case Health.KNOCK_DOWN -> Health.become(play, who.get(), Body.KNOCKED_DOWN);
            case Health.KNOCK_OUT -> Health.become(play, who.get(), Body.UNCONSCIOUS);
            case Health.STAND -> Health.become(play, who.get(), Body.UP);
            case Health.FINAL_DEATH -> Health.become(play, who.get(), Body.DEAD);
            default -> throw new Refusal("Countdown has no action called “" + action.id() + "”.");
        }
    }

    /** Why the action would be refused, or empty. */
    static String refusal(Encounter encounter, Action action) {
        return Refusal.of(() -> take(new Play(encounter), action)).orElse("");
    }

    static Optional<Card> card(Encounter encounter, Action action) {
        try {
            return switch (action.id()) {
                case Action.ATTACK -> Optional.of(AttackCards.attack(encounter, action));
                case Attacks.DEFEND, Attacks.OUTCOME -> Optional.of(AttackCards.answer(encounter, action));
                default -> form(encounter, action).map(card -> card.refused(refusal(encounter, card.action())));
            };
        } catch (Refusal refusal) {
            // A card may still be open when its figure is taken off the map.
            return Optional.of(Card.form(action, "Not possible", List.of(), List.of(), "Go on")
                    .refused(refusal.reason()));
        }
    }

    private static Optional<Card> form(Encounter encounter, Action action) {
        boolean anyone = action.who().isEmpty();
        return Optional.ofNullable(
                switch (action.id()) {
                    case Action.START -> Starts.card(encounter, action);
                    case Starts.CHOOSE -> anyone ? Starts.chooseCard(encounter, action) : null;
                    case Joining.JOIN -> anyone ? Joining.joinCard(encounter, action) : null;
                    case Joining.LEAVE -> Joining.leaveCard(encounter, action);
                    case Deeds.ACT -> Deeds.card(encounter, action);
                    case Action.HARM -> Health.harmCard(encounter, action);
                    case Health.CONDITION -> Health.conditionCard(encounter, action);
                    default -> null;
                });
    }
}
