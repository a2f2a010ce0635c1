package highground.combat.commands;

import highground.combat.AwaitedDie;
import highground.combat.Command;
import highground.combat.OpenQuestion;
import highground.combat.Play;
import highground.combat.Ruleset;
import highground.dice.Thrown;
import highground.forms.Refusal;
import java.util.Optional;
import java.util.OptionalInt;

/** Answers the wait for a real die: with its face, or with nothing to let the app roll all that remain. */
public record GiveDie(OptionalInt face) implements Command {
    @Override
    public void apply(Play play) {
        AwaitedDie awaited = play.encounter().awaited().orElseThrow(() -> new Refusal("No die is wanted."));
        play.set(play.encounter().withAwaited(Optional.empty()));
        play.take(
                awaited.action(),
                face.isPresent()
                        ? new Thrown(awaited.faces(), Thrown.Rest.ASK, awaited.only()).plus(face.getAsInt())
                        : new Thrown(awaited.faces(), Thrown.Rest.APP, awaited.only()));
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
