package highground.view.panels;

import highground.dice.DieRequest;
import java.util.List;

/**
 * Asks for the real die that an action is waiting for.
 *
 * @param facts what led to it, and last what it must show
 */
public record DieView(Head head, List<String> facts, Pad pad) implements PanelView {
    /**
     * Takes what real dice show.
     *
     * @param request "Ana’s attack needs 6 or more"
     * @param typed whether there are too many numbers for a button each, so that the total is typed
     */
    public record Pad(String request, int least, int most, boolean typed) {
        public static Pad of(DieRequest request) {
            return new Pad(request.words(), request.least(), request.most(), request.most() - request.least() >= 20);
        }
    }
}
