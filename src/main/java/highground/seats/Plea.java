package highground.seats;

import highground.forms.Action;
import highground.forms.Values;
import highground.view.CardView;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * A player's card, put before the GM for a ruling or a modifier.
 *
 * @param name of the figure that would act
 * @param grant takes all that is set on the GM's copy of the card
 */
record Plea(Action asked, String name, Consumer<Values> grant) {
    /** The GM's copy has one button, and no dice: the roll stays the player's. */
    CardView over(CardView card) {
        return new CardView(
                card.head(),
                card.action(),
                card.chance(),
                Stream.concat(Stream.of(name + "’s player asks for your word."), card.facts().stream())
                        .toList(),
                card.rolls(),
                card.fields(),
                card.values(),
                List.of(),
                List.of(new CardView.Button("Let " + name + " go on", 0, false, false)),
                "",
                card.refusal(),
                "",
                false,
                card.aimed());
    }
}
