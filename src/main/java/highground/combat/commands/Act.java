package highground.combat.commands;

import highground.combat.Command;
import highground.combat.Play;
import highground.combat.game.ActionKind;
import highground.combat.game.OpenQuestion;
import highground.combat.game.Ruleset;
import highground.dice.Thrown;
import highground.forms.Action;
import highground.forms.Refusal;

/** One of the ruleset's actions. */
public record Act(Action action, Thrown thrown) implements Command {
    public Act(Action action) {
        this(action, Thrown.BY_APP);
    }

    @Override
    public void apply(Play play) {
        Refusal.unless(!thrown.faces().contains(Thrown.LEFT_TO_APP), "No die shows 0.");
        play.use(thrown);
        play.take(action);
    }

    @Override
    public Asked whileAsked(Ruleset rules, OpenQuestion question) {
        if (question.isAnsweredBy(action) || rules.cancelsQuestion(action)) {
            return Asked.ANSWERS;
        }
        return rules.actions().find(action).filter(ActionKind::anyTime).isPresent() ? Asked.LEAVES : Asked.WAITS;
    }
}
