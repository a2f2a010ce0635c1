package highground.table;

import highground.combat.AwaitedDie;
import highground.combat.Encounter;
import highground.combat.Play;
import highground.dice.DieRequest;
import highground.dice.Thrown;
import highground.forms.Action;
import highground.forms.Refusal;
import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;

/**
 * The real die that an action would ask for first.
 *
 * @param certain false if it is needed only when a roll of the app's comes out a certain way
 */
public record RealDice(DieRequest first, boolean certain) {
    /** The best and the worst roll are tried in place of the fight's own dice, so as not to foretell a goon's roll. */
    public static Optional<RealDice> of(Encounter encounter, Action action) {
        Optional<DieRequest> onBest = awaited(encounter, action, sides -> sides);
        Optional<DieRequest> onWorst = awaited(encounter, action, _ -> 1);
        return onBest.or(() -> onWorst).map(die -> new RealDice(die, onBest.equals(onWorst)));
    }

    private static Optional<DieRequest> awaited(Encounter encounter, Action action, IntUnaryOperator appRolls) {
        Play play = new Play(encounter);
        play.loadDice(appRolls);
        play.use(new Thrown(List.of(), Thrown.Rest.ASK));
        return Refusal.of(() -> play.take(action)).isPresent()
                ? Optional.empty()
                : play.encounter().awaited().map(AwaitedDie::request);
    }
}
