package highground.combat;

import highground.forms.Refusal;
import java.util.List;

/** The one way from one state to the next. */
public final class Referee {
    private Referee() {}

    /** Also lifts the fog from what the party saw, and gives each event its audience. */
    public static Outcome resolve(Encounter before, Command command) {
        Outcome outcome = play(before, command);
        if (!(outcome instanceof Outcome.Accepted played)) {
            return outcome;
        }
        Arena arena = played.next().arena();
        arena.inheritVision(before.arena());
        Encounter next = Exploration.after(played.next(), played.events());
        List<Event> told = Witness.account(before, next, played.events());
        before.arena().giveWayTo(arena);
        return new Outcome.Accepted(next, told, played.report(), played.rolled());
    }

    private static Outcome play(Encounter before, Command command) {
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
