package highground.view;

/** Asks for the real die that an action is waiting for. */
public record DieView(Head head) implements PanelView {}
