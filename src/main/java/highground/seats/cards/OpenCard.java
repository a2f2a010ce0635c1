package highground.seats.cards;

import highground.combat.Encounter;
import highground.combat.figure.Figure;
import highground.forms.Action;
import highground.forms.Card;
import highground.forms.Field;
import highground.forms.Values;
import highground.geometry.Cell;
import highground.table.views.CardPreviews;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * A card that a seat has before it.
 *
 * @param asked only what the user chose, so that the ruleset goes on choosing the rest when the situation changes
 * @param lastTouched the key of the field that was set last
 */
record OpenCard(String key, Action asked, String lastTouched) {
    Optional<Card> layOut(Encounter seen) {
        return seen.card(asked);
    }

    OpenCard with(Values values) {
        return new OpenCard(
                key,
                asked.with(values),
                values.entries().keySet().stream().findFirst().orElse(lastTouched));
    }

    /** For a tap on a token, which touches no field. */
    OpenCard picking(Values values) {
        return new OpenCard(key, asked.with(values), lastTouched);
    }

    /** What a tap on a token sets, if the card has a list of figures that could hold it. */
    Optional<Values> toggling(Encounter seen, Card card, Figure figure) {
        boolean isTarget = card.fields().stream()
                .anyMatch(field -> field instanceof Field.Choice choice
                        && choice.key().equals(Action.TARGET)
                        && choice.options().stream()
                                .anyMatch(option -> option.id().equals(figure.id())));
        if (isTarget) {
            return Optional.of(Values.of(Action.TARGET, figure.id()));
        }
        Values values = card.action().values();
        List<Field.Picks> lists = CardPreviews.picks(card.fields())
                .filter(picks ->
                        picks.options().stream().anyMatch(option -> option.id().equals(figure.id())))
                .toList();
        // A list without the figure's enemies comes before any other, so that tapping two sides fills two lists.
        Stream<Predicate<Field.Picks>> preferences = Stream.of(
                picks -> picks.picked(values).contains(figure.id()),
                picks -> picks.key().equals(lastTouched),
                picks -> picks.picked(values).stream()
                        .flatMap(other -> seen.find(other).stream())
                        .noneMatch(figure::opposes),
                _ -> true);
        return preferences
                .flatMap(preferred -> lists.stream().filter(preferred))
                .findFirst()
                .map(list -> {
                    List<String> picked = new ArrayList<>(list.picked(values));
                    if (!picked.remove(figure.id())) {
                        picked.add(figure.id());
                    }
                    return Values.of(list.key(), picked);
                });
    }

    OpenCard aimedAt(Cell cell) {
        return new OpenCard(key, asked.aimedAt(cell), lastTouched);
    }
}
