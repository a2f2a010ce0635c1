package highground.view;

/**
 * Asks for the real die that an action is waiting for.
 *
 * @param cause "Goon 1 → Ana", or empty
 */
public record DieView(Head head, String cause) implements PanelView {}
