package highground.combat.game;

import highground.combat.Encounter;
import highground.combat.Play;
import highground.combat.figure.Figure;
import highground.forms.Action;
import highground.forms.Card;
import highground.forms.Offer;
import highground.forms.Refusal;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * One thing that can be done in a game: its buttons, its card, its resolution and who may take it. It starts as the
 * GM's alone, with no button and no card. Whether a button is refused is found out by trying it.
 *
 * @param id of the action that its buttons take, unless they name another
 * @param layOut gives a card that already says why it cannot be taken, if it cannot
 * @param turnOffers asked of whoever has the turn
 * @param anyTime whether it may be taken while a question is open
 * @param trial what is tried for a button; only a part of the action, if that is still to be aimed
 */
@RecordBuilder
public record ActionKind(
        String id,
        Predicate<Action> names,
        BiConsumer<Play, Action> resolve,
        BiFunction<Encounter, Action, Optional<Card>> layOut,
        Function<Encounter, List<Offer>> tableOffers,
        BiFunction<Encounter, Figure, List<Offer>> turnOffers,
        BiFunction<Encounter, Figure, List<Offer>> sheetOffers,
        Optional<ForPlayers> players,
        boolean anyTime,
        BiConsumer<Play, Action> trial)
        implements ActionKindBuilder.With {

    /**
     * What a player may do with it. Every other value of the action is the GM's to set.
     *
     * @param actorKey the value that names whoever takes it, where a card asks that; else empty
     */
    public record ForPlayers(String actorKey, BiFunction<Encounter, Action, Set<String>> choices) {
        public String actor(Action action) {
            return action.values().text(actorKey, action.who());
        }
    }

    public static ActionKind of(String id, BiConsumer<Play, Action> resolve) {
        return new ActionKind(
                id,
                action -> action.id().equals(id),
                resolve,
                (_, _) -> Optional.empty(),
                _ -> List.of(),
                (_, _) -> List.of(),
                (_, _) -> List.of(),
                Optional.empty(),
                false,
                resolve);
    }

    public ActionKind alsoCalled(String... ids) {
        return withNames(names.or(action -> List.of(ids).contains(action.id())));
    }

    /** Why it would be refused, or empty. Trying it is what keeps buttons and rules from disagreeing. */
    public String refusal(Encounter encounter, Action action) {
        return Refusal.of(() -> resolve.accept(new Play(encounter), action)).orElse("");
    }

    public ActionKind withCard(BiFunction<Encounter, Action, Card> card) {
        return withCardIfNeeded(card.andThen(Optional::of));
    }

    public ActionKind withCardIfNeeded(BiFunction<Encounter, Action, Optional<Card>> card) {
        return withLayOut((encounter, action) ->
                card.apply(encounter, action).map(laid -> laid.withRefusal(refusal(encounter, laid.action()))));
    }

    /** For a card that finds its own refusal, because a drag asks for it too often to play the action out. */
    public ActionKind withCheckedCard(BiFunction<Encounter, Action, Card> card) {
        return withLayOut(card.andThen(Optional::of));
    }

    public ActionKind forTable(Function<Encounter, List<Offer>> offers) {
        return withTableOffers(encounter -> takenBy("", offers.apply(encounter)));
    }

    public ActionKind onTurn(BiFunction<Encounter, Figure, List<Offer>> offers) {
        return withTurnOffers((encounter, figure) -> takenBy(figure.id(), offers.apply(encounter, figure)));
    }

    public ActionKind withSheet(BiFunction<Encounter, Figure, List<Offer>> offers) {
        return withSheetOffers((encounter, figure) -> takenBy(figure.id(), offers.apply(encounter, figure)));
    }

    private List<Offer> takenBy(String who, List<Offer> offers) {
        return offers.stream()
                .map(offer -> offer.action().id().isEmpty()
                        ? offer.taking(new Action(id, who, offer.action().values()))
                        : offer)
                .toList();
    }

    /** Players may take it for their own figures, and set these of its values. */
    public ActionKind byPlayers(String... choices) {
        Set<String> keys = Set.of(choices);
        return byPlayers(new ForPlayers("", (_, _) -> keys));
    }

    public ActionKind byPlayers(ForPlayers allowed) {
        return withPlayers(Optional.of(allowed));
    }

    public ActionKind atAnyTime() {
        return withAnyTime(true);
    }
}
