package highground.seats;

import highground.combat.Encounter;
import highground.combat.figure.Figure;
import highground.forms.Offer;
import highground.forms.Refusal;
import highground.seats.cards.DockViews;
import highground.view.panels.DockView;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What a seat may do in one state of the table, whatever it has open. Finding it out tries every action, so it is kept
 * until the table changes.
 */
record SeatActions(int revision, DockView dock, List<Offer> offers, Set<String> movable, Set<String> turnable) {
    static SeatActions of(CommandSender sender) {
        Permissions permissions = sender.permissions();
        Encounter seen = permissions.seen();
        List<Offer> offers = DockViews.offers(permissions);
        DockView dock = DockViews.of(permissions, offers);
        List<Figure> movable = dock.waiting() ? List.of() : permissions.inHand();
        return new SeatActions(
                sender.table().revision(),
                dock,
                offers,
                ids(movable.stream()),
                ids(movable.stream()
                        .filter(figure -> Refusal.of(() -> seen.rules().checkMayMove(seen, figure))
                                .isEmpty())));
    }

    private static Set<String> ids(Stream<Figure> figures) {
        return figures.map(Figure::id).collect(Collectors.toUnmodifiableSet());
    }

    List<Offer> menu() {
        return offers.stream()
                .filter(offer -> offer.place() == Offer.Placement.GM)
                .toList();
    }
}
