package highground.rules.fifth;

import highground.combat.Play;
import highground.combat.figure.Figure;
import highground.dice.DiceTerm;
import highground.dice.Reason;
import highground.dice.Tally;
import highground.forms.Card;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A d20 with its reasons: advantage, disadvantage and modifiers (F9). */
record D20(int bonus, Tally tally, List<String> advantages, List<String> disadvantages) {
    record Because(String label) implements Reason {}

    DiceTerm dice() {
        return advantages.isEmpty() == disadvantages.isEmpty()
                ? DiceTerm.D20
                : new DiceTerm(2, 20, 1, advantages.isEmpty());
    }

    /** "normal", "advantage" or "disadvantage". */
    String kind() {
        return dice().count() == 1 ? "normal" : dice().lowest() ? "disadvantage" : "advantage";
    }

    int added() {
        return bonus + tally.total();
    }

    /** That the die which counts shows so much or more. */
    double chanceOf(int face) {
        double one = Math.clamp(21 - face, 0, 20) / 20.0;
        return dice().count() == 1 ? one : dice().lowest() ? one * one : 1 - (1 - one) * (1 - one);
    }

    int roll(Play play, Figure who, String purpose, Supplier<String> needs) {
        return play.roll(
                who,
                dice(),
                purpose
                        + (dice().count() == 1
                                ? ""
                                : dice().lowest() ? ", the lower of two dice," : ", the higher of two dice,"),
                needs,
                who.inParty());
    }

    List<Card.Note> notes() {
        return Stream.concat(
                        advantages.stream().map(why -> new Card.Note("Advantage: " + why, true)),
                        disadvantages.stream().map(why -> new Card.Note("Disadvantage: " + why, false)))
                .toList();
    }

    static String needs(int face) {
        return face > 20 ? "cannot succeed" : "needs " + Math.max(1, face) + " or more";
    }
}
