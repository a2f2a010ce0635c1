package highground.view;

import java.util.List;

/**
 * Asks for the real die that an action is waiting for.
 *
 * @param facts what led to it, and last what it must show
 */
public record DieView(Head head, List<String> facts) implements PanelView {}
