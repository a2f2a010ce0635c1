package highground.seats.cards;

import highground.forms.Action;
import highground.forms.Values;
import highground.lists.Lists;
import highground.view.panels.CardView;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/**
 * A player's card, put before the GM for a ruling or a modifier. It waits until the GM opens it.
 *
 * @param name of the figure that would act
 * @param isWanted false once the player has changed the card or put it away
 * @param answer takes all that is set on the GM's copy of the card, or nothing if the GM closes it unanswered
 */
public record RulingRequest(Action asked, String name, BooleanSupplier isWanted, Consumer<Optional<Values>> answer) {
    public String sentence() {
        return name + "’s player asks for your word.";
    }

    /** The GM's copy has one button, and no dice: the roll stays the player's. */
    CardView over(CardView card) {
        return card.withFacts(Lists.concat(List.of(sentence()), card.facts()))
                .withAsides(List.of())
                .withButtons(List.of(new CardView.Button("Let " + name + " go on", 0, false, false)))
                .withPad(Optional.empty())
                .withRuling("")
                .withGmMayStepIn(false);
    }
}
