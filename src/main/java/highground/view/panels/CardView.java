package highground.view.panels;

import highground.forms.Action;
import highground.forms.Card;
import highground.forms.Field;
import highground.forms.Offer;
import highground.forms.Values;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Optional;

/**
 * A card, with only what this seat may see and set.
 *
 * @param chance "64%", or empty
 * @param pad present if a real die may be tapped in
 * @param ruling what the GM must say first, or empty
 * @param gmMayStepIn whether the GM would have more to set on it
 * @param aimed whether a finger on the map aims it
 */
@RecordBuilder
public record CardView(
        Head head,
        Action action,
        String chance,
        List<String> facts,
        List<Card.Roller> rolls,
        List<Field> fields,
        Values values,
        List<Offer> asides,
        List<Button> buttons,
        Optional<DieView.Pad> pad,
        String refusal,
        String ruling,
        boolean gmMayStepIn,
        boolean aimed)
        implements PanelView, CardViewBuilder.With {
    /**
     * A way to take the action.
     *
     * @param answer its place among the card's own answers
     * @param realDice whether it goes on to ask for real dice, if any are needed
     */
    public record Button(String label, int answer, boolean realDice, boolean refused) {}
}
