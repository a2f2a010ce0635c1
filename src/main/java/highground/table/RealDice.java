package highground.table;

import highground.combat.AwaitedDie;
import highground.combat.Encounter;
import highground.combat.Play;
import highground.dice.Dice;
import highground.dice.Thrown;
import highground.forms.Action;
import highground.forms.Refusal;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The real die that an action would ask for first.
 *
 * @param certain false if it is needed only when a roll of the app's comes out a certain way
 */
public record RealDice(AwaitedDie first, boolean certain) {
    /** The best and the worst roll are tried in place of the fight's own dice, so as not to foretell a goon's roll. */
    public static Optional<RealDice> of(Encounter encounter, Action action) {
        Optional<AwaitedDie> onBest = awaited(encounter, action, Dice.SIDES);
        Optional<AwaitedDie> onWorst = awaited(encounter, action, 1);
        return onBest.or(() -> onWorst).map(die -> new RealDice(die, onBest.equals(onWorst)));
    }

    private static Optional<AwaitedDie> awaited(Encounter encounter, Action action, int appRolls) {
        Dice loaded = Stream.iterate(new Dice(0), Dice::next)
                .filter(dice -> dice.face() == appRolls)
                .findFirst()
                .orElseThrow();
        Play play = new Play(encounter.withDice(loaded));
        return Refusal.of(() -> play.take(action, new Thrown(List.of(), Thrown.Rest.ASK)))
                        .isPresent()
                ? Optional.empty()
                : play.encounter().awaited();
    }
}
