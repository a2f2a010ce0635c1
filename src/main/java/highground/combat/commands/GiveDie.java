package highground.combat.commands;

import highground.combat.Command;
import highground.combat.Play;
import highground.combat.game.OpenQuestion;
import highground.combat.game.Ruleset;
import java.util.OptionalInt;

/** Answers the wait for a real die: with its face, or with nothing to let the app roll it. */
public record GiveDie(OptionalInt face) implements Command {
    @Override
    public void apply(Play play) {
        play.giveDie(face);
    }

    @Override
    public boolean settlesAwaitedDie() {
        return true;
    }

    @Override
    public Asked whileAsked(Ruleset rules, OpenQuestion question) {
        return Asked.ANSWERS;
    }
}
