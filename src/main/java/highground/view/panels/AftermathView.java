package highground.view.panels;

import highground.view.StripView;
import highground.view.map.Portrait;
import java.util.List;

/**
 * How a fight came out.
 *
 * @param head its title says who won
 * @param length "After 3 rounds"
 */
public record AftermathView(Head head, String length, List<Hero> party, List<StripView.Entry> fallen)
        implements PanelView {
    /**
     * How one of the party stands.
     *
     * @param standing "Life 12/26 · wounds −2"
     * @param life how full the bar is, 0 to 1
     */
    public record Hero(String name, Portrait portrait, String standing, double life) {}
}
