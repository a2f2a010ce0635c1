package highground.view.panels;

import highground.forms.Action;
import highground.forms.Offer;
import highground.forms.Pool;
import highground.view.map.Portrait;
import highground.view.map.Token;
import java.util.List;
import java.util.Optional;

/**
 * One figure's panel.
 *
 * @param place "Party · faces E · at 1 m"
 * @param offers what else there is; the GM has them under More
 * @param overrulable whether this seat may edit, hide, place and remove it
 */
public record FigureView(
        Head head,
        String id,
        Portrait portrait,
        String summary,
        String place,
        List<Token.Badge> badges,
        List<Pinned> conditions,
        List<Pool> pools,
        Optional<Action> harm,
        List<Offer> offers,
        boolean hidden,
        boolean overrulable)
        implements PanelView {
    /** A condition of the GM's own, by its name and as it reads. */
    public record Pinned(String name, String text) {}
}
