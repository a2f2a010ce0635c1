package highground.combat.commands;

import highground.combat.Command;
import highground.combat.Play;
import highground.dice.Thrown;
import highground.forms.Action;

/** One of the ruleset's actions. */
public record Act(Action action, Thrown thrown) implements Command {
    public Act(Action action) {
        this(action, Thrown.BY_APP);
    }

    @Override
    public void apply(Play play) {
        play.take(action, thrown);
    }
}
