package highground.view.panels;

import java.util.List;

/** What a seat has open beside the map. */
public sealed interface PanelView
        permits AftermathView, CardView, DieView, WaitView, FigureView, GroupView, OffersView, SuggestionView {
    Head head();

    /**
     * What every panel has.
     *
     * @param key stays the same while it is the same panel, whatever changes on it
     * @param about the figures that it should not cover, the most important first
     * @param question whether it cannot be put away, only answered or undone
     */
    record Head(String key, String title, List<String> about, boolean question) {}
}
