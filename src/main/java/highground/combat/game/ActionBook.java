package highground.combat.game;

import highground.combat.Encounter;
import highground.combat.Play;
import highground.combat.figure.Figure;
import highground.forms.Action;
import highground.forms.Card;
import highground.forms.Offer;
import highground.forms.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Every action of one game.
 *
 * @param lacks begins the refusal of any other: "Countdown has no action"
 * @param kinds in the order of their buttons; the first that names an action takes it
 */
public record ActionBook(String lacks, List<ActionKind> kinds) {
    public Optional<ActionKind> find(Action action) {
        for (ActionKind kind : kinds) {
            if (kind.names().test(action)) {
                return Optional.of(kind);
            }
        }
        return Optional.empty();
    }

    public void take(Play play, Action action) {
        kind(action).resolve().accept(play, action);
    }

    private ActionKind kind(Action action) {
        return find(action).orElseThrow(() -> new Refusal(lacks + " called “" + action.id() + "”."));
    }

    /** The first of these actions' buttons that whoever has the turn could take now. */
    public Optional<Offer> firstOpen(Encounter encounter, Figure figure, ActionKind... among) {
        return Stream.of(among)
                .flatMap(kind -> tried(encounter, kind.turnOffers().apply(encounter, figure)).stream())
                .filter(offer -> offer.refusal().isEmpty())
                .findFirst();
    }

    /** Nothing for an action that needs no choices. An attack always has a card, and one that cannot be taken says why. */
    public Optional<Card> card(Encounter encounter, Action action) {
        try {
            return find(action).flatMap(kind -> kind.layOut().apply(encounter, action));
        } catch (Refusal refusal) {
            // A card may still be open when its figure is taken off the map.
            return Optional.of(Card.form(action, "Not possible", List.of(), List.of(), "Go on")
                    .withRefusal(refusal.reason()));
        }
    }

    public List<Offer> forTable(Encounter encounter, Optional<Figure> acting) {
        List<Offer> offers = new ArrayList<>();
        for (ActionKind kind : kinds) {
            offers.addAll(kind.tableOffers().apply(encounter));
            acting.ifPresent(figure -> offers.addAll(kind.turnOffers().apply(encounter, figure)));
        }
        return tried(encounter, offers);
    }

    public List<Offer> withSheet(Encounter encounter, Figure figure) {
        return tried(
                encounter,
                kinds.stream()
                        .flatMap(kind -> kind.sheetOffers().apply(encounter, figure).stream())
                        .toList());
    }

    /** An offer that names nobody is left as it is: its card has yet to ask who takes it. */
    public List<Offer> tried(Encounter encounter, List<Offer> offers) {
        return offers.stream()
                .map(offer -> offer.action().who().isEmpty()
                        ? offer
                        : offer.withRefusal(Refusal.of(
                                        () -> kind(offer.action()).trial().accept(new Play(encounter), offer.action()))
                                .orElse("")))
                .toList();
    }
}
