package highground.tactics;

import highground.combat.Encounter;

/** Decides a turn. */
@FunctionalInterface
public interface Planner {
    /** For the figure that has the turn, which may be under way. */
    Plan plan(Encounter encounter, String who);
}
