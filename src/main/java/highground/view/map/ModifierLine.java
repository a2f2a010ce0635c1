package highground.view.map;

/**
 * One reason, as a card lists it.
 *
 * @param amount "+2"; empty for a plain fact
 * @param good whether it helps whoever acts
 */
public record ModifierLine(String label, String amount, boolean good) {}
