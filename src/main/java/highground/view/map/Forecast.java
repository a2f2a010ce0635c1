package highground.view.map;

import java.util.List;

/**
 * What an attack would be.
 *
 * @param title "Sword against Goon 1"
 * @param chance "64%", or empty
 */
public record Forecast(String target, String title, String chance, List<ModifierLine> lines) {}
