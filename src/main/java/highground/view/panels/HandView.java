package highground.view.panels;

import java.util.List;

/**
 * What the GM's hand holds.
 *
 * @param title "Ana", "3 selected"
 */
public record HandView(String title, List<String> held, boolean allHidden) {}
