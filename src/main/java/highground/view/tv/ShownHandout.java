package highground.view.tv;

/**
 * A handout that is on the TV.
 *
 * @param beside whether the map stays in view next to it
 */
public record ShownHandout(Handout handout, boolean beside) {}
