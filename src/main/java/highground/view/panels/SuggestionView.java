package highground.view.panels;

import highground.view.map.Portrait;
import java.util.List;

/** Suggested turns, which one tap plays. Only the GM is shown them. */
public record SuggestionView(Head head, List<Line> lines, String button) implements PanelView {
    public record Line(String name, Portrait portrait, String why) {}
}
