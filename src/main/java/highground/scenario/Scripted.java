package highground.scenario;

import highground.combat.Command;
import highground.combat.OpenQuestion;
import highground.combat.Play;
import highground.combat.Ruleset;

/** A scenario's step. Nobody is there to be asked, so it may go past a question that the screens would put. */
record Scripted(Command step) implements Command {
    @Override
    public void apply(Play play) {
        play.set(play.encounter().rules().unasked(play.encounter()));
        step.apply(play);
    }

    @Override
    public Asked whileAsked(Ruleset rules, OpenQuestion question) {
        return Asked.ANSWERS;
    }
}
