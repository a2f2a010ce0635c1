package highground.combat.figure;

/** What the board needs to know of a figure's state. Its ruleset keeps it true. */
public enum Posture {
    UP,
    /** Knocked down: can be passed but not stood on, sees from low down, and cannot climb. */
    DOWN,
    /** Unconscious or dead: a move may end on it. */
    OUT
}
