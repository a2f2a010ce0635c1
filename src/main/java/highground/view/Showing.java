package highground.view;

/**
 * A handout that is on the TV.
 *
 * @param beside whether the map stays in view next to it
 */
public record Showing(Handout handout, boolean beside) {}
