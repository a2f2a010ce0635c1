package highground.table;

import highground.combat.Encounter;
import highground.combat.Event;
import highground.tactics.PendingTurns;
import java.util.List;
import java.util.Optional;

/**
 * One state in a fight's history, with the events that led to it.
 *
 * @param number counts up from the first step ever, and stays when older steps are pruned
 * @param playersMayUndo whether it was made in table mode and neither revealed nor rolled anything nor passed the turn
 * @param unplayed what is left of suggested turns that stopped for a question
 */
public record Step(
        int number, Encounter encounter, List<Event> events, boolean playersMayUndo, Optional<PendingTurns> unplayed) {
    public Step {
        events = List.copyOf(events);
    }

    public Step with(Encounter next) {
        return new Step(number, next, events, playersMayUndo, unplayed);
    }
}
