package highground.combat;

import highground.combat.game.OpenQuestion;
import highground.combat.game.Ruleset;
import highground.combat.seen.EventFilter;
import highground.combat.seen.Exploration;
import highground.combat.seen.GroupNumbers;
import highground.combat.seen.UnseenEdits;
import highground.combat.space.Falls;
import highground.forms.Refusal;
import java.util.List;
import java.util.Optional;

/** The one way from one state to the next. An open question is its own: no other step can discard it. */
public final class Referee {
    public static final String ANSWER_FIRST = "Answer the card first, or undo.";

    private Referee() {}

    /** Also lifts the fog from what the party saw, and gives each event its audience. */
    public static Outcome resolve(Encounter before, Command command) {
        Outcome outcome = resolveForSimulation(before, command);
        if (!(outcome instanceof Outcome.Accepted played)) {
            return outcome;
        }
        Arena arena = played.next().arena();
        arena.inheritVision(before.arena());
        Encounter next = UnseenEdits.after(before, Exploration.after(played.next(), played.events()));
        List<Event> told = EventFilter.filter(before, next, played.events());
        before.arena().releaseCaches(arena);
        return GroupNumbers.after(before, new Outcome.Accepted(next, told, played.report(), played.rolled()));
    }

    /** With the fog lifted from what the party sees where it stands. A map from a file may have nothing explored. */
    public static Encounter withPartySight(Encounter encounter) {
        return GroupNumbers.atFirstLook(Exploration.after(encounter, List.of()));
    }

    /** What follows from any step. A command of several steps calls it between them. */
    public static void settle(Play play, Encounter before) {
        Falls.settle(play);
        play.encounter().rules().settle(play, before);
    }

    /** Refuses a command that must wait for a real die, or for the answer to an open question. */
    public static void checkNoQuestionOpen(Encounter encounter, Command command) {
        Refusal.unless(
                encounter.awaited().isEmpty() || command.settlesAwaitedDie(),
                "A die is still wanted. Tap it in, or let the app roll it.");
        Ruleset rules = encounter.rules();
        Refusal.unless(
                rules.question(encounter)
                        .filter(open -> command.whileAsked(rules, open) == Command.Asked.WAITS)
                        .isEmpty(),
                ANSWER_FIRST);
    }

    /** For a fight that nobody watches: it lifts no fog, and its events are not fit for the players. */
    public static Outcome resolveForSimulation(Encounter before, Command command) {
        try {
            checkNoQuestionOpen(before, command);
            Play play = new Play(before);
            command.apply(play);
            play.encounter().floors().excess().ifPresent(why -> {
                throw new Refusal("That is too much: " + why + ".");
            });
            settle(play, before);
            Ruleset rules = before.rules();
            Optional<OpenQuestion> question =
                    rules.question(before).filter(open -> command.whileAsked(rules, open) == Command.Asked.LEAVES);
            Refusal.unless(question.isEmpty() || question.equals(rules.question(play.encounter())), ANSWER_FIRST);
            return play.accepted(play.events());
        } catch (Refusal refusal) {
            return new Outcome.Refused(refusal.reason());
        }
    }
}
