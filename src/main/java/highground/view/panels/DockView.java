package highground.view.panels;

import highground.forms.Action;
import highground.forms.Offer;
import highground.view.map.Portrait;
import java.util.List;
import java.util.Optional;

/**
 * The bar below the map.
 *
 * @param moment changes whenever the big button would end another turn
 * @param acting the id of whoever has the turn
 * @param standing on a phone that waits: how its own hero stands; else empty
 * @param move absent when this seat does not play that figure
 * @param waiting whether a question is open, which the buttons must wait for
 * @param reminder a line about the turn, or empty
 * @param conditions those of whoever acts, in words; or empty
 *
 */
public record DockView(
        String moment,
        Optional<String> acting,
        Optional<Portrait> portrait,
        String name,
        String summary,
        String standing,
        Optional<MoveView> move,
        Optional<Actions> actions,
        Optional<Altitude> altitude,
        Buttons buttons,
        Optional<Offer> next,
        boolean waiting,
        String reminder,
        String conditions) {
    /**
     * In the order in which they get room.
     *
     * @param more whether there is anything to list under More
     */
    public record Buttons(boolean more, List<Offer> urgent, boolean suggest, boolean attack, List<Offer> usual) {}

    /**
     * A flier's control.
     *
     * @param now "2 m", or "Ground"
     * @param choose opens the card on which any altitude can be set
     */
    public record Altitude(String now, Optional<Action> down, Action up, Action choose) {}

    /**
     * The turn's actions.
     *
     * @param words "2 actions left"
     * @param note "next at −2"; may be empty
     */
    public record Actions(String words, String note, Optional<Action> tap) {}
}
