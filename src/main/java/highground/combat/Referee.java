package highground.combat;

import highground.forms.Refusal;

/** The one way from one state to the next. A forecast goes the same way and throws the result away. */
public final class Referee {
    private Referee() {}

    public static Outcome resolve(Encounter before, Command command) {
        try {
            if (before.awaited().isPresent() && !command.settlesAwaitedDie()) {
                throw new Refusal("A die is still wanted. Tap it in, or let the app roll it.");
            }
            Play play = new Play(before);
            command.apply(play);
            play.encounter().rules().settle(play, before);
            return play.accepted(play.events());
        } catch (Refusal refusal) {
            return new Outcome.Refused(refusal.reason());
        }
    }
}
