package highground.table;

import highground.combat.Encounter;
import highground.combat.Event;
import java.util.List;

/**
 * One state in a fight's history, with the events that led to it.
 *
 * @param number counts up from the first step ever, and stays when older steps are pruned
 * @param playersMayUndo whether it was made in table mode and neither revealed nor rolled anything nor passed the turn
 */
public record Step(int number, Encounter encounter, List<Event> events, boolean playersMayUndo) {
    public Step {
        events = List.copyOf(events);
    }
}
