package highground.view.panels;

import highground.forms.Offer;
import java.util.List;

/**
 * A question that another seat must answer.
 *
 * @param asides what this seat may do meanwhile
 * @param gmMayStepIn whether the GM could answer it on this screen, without showing a secret
 */
public record WaitView(Head head, List<String> facts, List<Offer> asides, boolean gmMayStepIn) implements PanelView {}
