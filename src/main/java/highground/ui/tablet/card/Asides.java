package highground.ui.tablet.card;

import highground.forms.Offer;
import highground.seats.Intent;
import highground.ui.tablet.parts.Parts;
import highground.ui.touch.Touches;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Button;

/** What else may be done while a card is open, such as a merit. */
final class Asides {
    private Asides() {}

    static List<Button> rows(List<Offer> offers, Node card, Consumer<Intent> intents) {
        return offers.stream()
                .map(offer -> Parts.offerRow(offer, taken -> {
                    // A double tap would spend a second use.
                    Touches.renewed(card);
                    intents.accept(new Intent.Take(taken.action()));
                }))
                .toList();
    }
}
