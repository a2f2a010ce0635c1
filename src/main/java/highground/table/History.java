package highground.table;

import highground.combat.Encounter;
import highground.combat.Event;
import highground.forms.Refusal;
import highground.tactics.PendingTurns;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * The steps that undo and redo move through. Undo restores an earlier state: there is no inverse of any command.
 *
 * @param steps oldest first, with consecutive numbers; those after the current one can be redone
 * @param current an index into the steps
 */
public record History(List<Step> steps, int current) {
    /** How far back undo reaches. */
    public static final int DEPTH = 250;

    public History {
        steps = List.copyOf(steps);
        Objects.checkIndex(current, steps.size());
    }

    public static History of(Encounter start) {
        return new History(List.of(new Step(0, start, List.of(), false, Optional.empty())), 0);
    }

    public Step step() {
        return steps.get(current);
    }

    public Encounter encounter() {
        return step().encounter();
    }

    /** Drops what could have been redone, and what lies deeper than {@link #DEPTH}. */
    public History then(Encounter next, List<Event> events, boolean playersMayUndo, Optional<PendingTurns> pending) {
        List<Step> kept = new ArrayList<>(steps.subList(Math.max(0, current + 1 - DEPTH), current + 1));
        kept.add(new Step(step().number() + 1, next, events, playersMayUndo, pending));
        return new History(kept, kept.size() - 1);
    }

    public boolean canUndo() {
        return current > 0;
    }

    public boolean canRedo() {
        return current < steps.size() - 1;
    }

    public History undone() {
        Refusal.unless(canUndo(), "There is nothing to undo.");
        return new History(steps, current - 1);
    }

    public History redone() {
        Refusal.unless(canRedo(), "There is nothing to redo.");
        return new History(steps, current + 1);
    }

    /** Everything that led to the current state and is still kept, oldest first. */
    public List<Event> events() {
        return steps.subList(0, current + 1).stream()
                .flatMap(step -> step.events().stream())
                .toList();
    }
}
