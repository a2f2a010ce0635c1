package highground.combat.game;

import highground.combat.Encounter;
import highground.combat.Play;
import highground.combat.figure.Figure;
import highground.forms.Action;
import highground.forms.Card;
import highground.forms.Offer;
import highground.forms.Refusal;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * One thing that can be done in a game: its buttons, its card, its resolution and who may take it. It starts as the
 * GM's alone, with no button and no card.
 *
 * @param card gives a card that already says why it cannot be taken, if it cannot
 * @param anyTime whether it may be taken while a question is open
 * @param trial what is tried to find out whether its button is refused
 */
public record ActionKind(
        Predicate<Action> names,
        BiConsumer<Play, Action> resolve,
        BiFunction<Encounter, Action, Optional<Card>> card,
        Buttons buttons,
        Optional<ForPlayers> players,
        boolean anyTime,
        BiConsumer<Play, Action> trial) {

    /**
     * Where it is offered. Whether an offer is refused is found out by trying it.
     *
     * @param onTurn asked of whoever has the turn
     */
    public record Buttons(
            Function<Encounter, List<Offer>> forTable,
            BiFunction<Encounter, Figure, List<Offer>> onTurn,
            BiFunction<Encounter, Figure, List<Offer>> withSheet) {}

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
        return of(action -> action.id().equals(id), resolve);
    }

    public static ActionKind of(Predicate<Action> names, BiConsumer<Play, Action> resolve) {
        Buttons none = new Buttons(_ -> List.of(), (_, _) -> List.of(), (_, _) -> List.of());
        return new ActionKind(names, resolve, (_, _) -> Optional.empty(), none, Optional.empty(), false, resolve);
    }

    /** Why it would be refused, or empty. Trying it is what keeps buttons and rules from disagreeing. */
    public String refusal(Encounter encounter, Action action) {
        return Refusal.of(() -> resolve.accept(new Play(encounter), action)).orElse("");
    }

    public ActionKind withCard(BiFunction<Encounter, Action, Card> layOut) {
        return withCardIfNeeded((encounter, action) -> Optional.of(layOut.apply(encounter, action)));
    }

    public ActionKind withCardIfNeeded(BiFunction<Encounter, Action, Optional<Card>> layOut) {
        BiFunction<Encounter, Action, Optional<Card>> tried = (encounter, action) ->
                layOut.apply(encounter, action).map(laid -> laid.refused(refusal(encounter, laid.action())));
        return new ActionKind(names, resolve, tried, buttons, players, anyTime, trial);
    }

    /** For a card that finds its own refusal, because a drag asks for it too often to play the action out. */
    public ActionKind withCheckedCard(BiFunction<Encounter, Action, Card> layOut) {
        return new ActionKind(names, resolve, layOut.andThen(Optional::of), buttons, players, anyTime, trial);
    }

    public ActionKind forTable(Function<Encounter, List<Offer>> offers) {
        return new ActionKind(
                names, resolve, card, new Buttons(offers, buttons.onTurn, buttons.withSheet), players, anyTime, trial);
    }

    public ActionKind onTurn(BiFunction<Encounter, Figure, List<Offer>> offers) {
        return new ActionKind(
                names,
                resolve,
                card,
                new Buttons(buttons.forTable, offers, buttons.withSheet),
                players,
                anyTime,
                trial);
    }

    public ActionKind withSheet(BiFunction<Encounter, Figure, List<Offer>> offers) {
        return new ActionKind(
                names, resolve, card, new Buttons(buttons.forTable, buttons.onTurn, offers), players, anyTime, trial);
    }

    /** Players may take it for their own figures, and set these of its values. */
    public ActionKind byPlayers(String... choices) {
        Set<String> keys = Set.of(choices);
        return byPlayers(new ForPlayers("", (_, _) -> keys));
    }

    public ActionKind byPlayers(ForPlayers allowed) {
        return new ActionKind(names, resolve, card, buttons, Optional.of(allowed), anyTime, trial);
    }

    public ActionKind atAnyTime() {
        return new ActionKind(names, resolve, card, buttons, players, true, trial);
    }

    /** For an action that is still to be aimed when its button is tapped, and so cannot be tried whole. */
    public ActionKind triedBy(BiConsumer<Play, Action> part) {
        return new ActionKind(names, resolve, card, buttons, players, anyTime, part);
    }
}
