package highground.scenario;

import highground.combat.Command;
import highground.combat.Encounter;
import highground.combat.Play;
import highground.combat.Referee;
import highground.combat.commands.Act;
import highground.combat.game.OpenQuestion;
import highground.combat.game.Ruleset;
import highground.dice.Thrown;
import highground.forms.Refusal;
import highground.rules.kit.Game;
import highground.rules.kit.Questions;
import java.util.List;

/** A scenario's step, with its dice. Nobody is there to be asked, so what it brings up gets the usual answer. */
record ScenarioStep(Command step, List<Integer> dice) implements Command {
    @Override
    public void apply(Play play) {
        Encounter before = play.encounter();
        int most = Game.of(before).scripting().largestDie();
        dice.forEach(
                face -> Refusal.unless(face >= 1 && face <= most, "A die shows 1 to " + most + ", not " + face + "."));
        play.use(new Thrown(dice, Thrown.Rest.SCRIPTED));
        if (step instanceof Act act) {
            play.take(act.action());
        } else {
            step.apply(play);
        }
        Referee.settle(play, before);
        while (Questions.first(play.encounter()).isPresent()) {
            Encounter asked = play.encounter();
            play.take(Questions.first(asked).orElseThrow().action());
            Referee.settle(play, asked);
        }
    }

    @Override
    public Asked whileAsked(Ruleset rules, OpenQuestion question) {
        return Asked.ANSWERS;
    }
}
