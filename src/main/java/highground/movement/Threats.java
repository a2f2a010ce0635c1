package highground.movement;

import highground.geometry.Cell;

/** The enemies whose reach a route may leave, each as one bit (F8). */
@FunctionalInterface
public interface Threats {
    Threats NONE = (_, _) -> 0;

    /** Those who would get an attack for this step. */
    long left(Cell from, Cell to);
}
