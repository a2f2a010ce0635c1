package highground.view.panels;

import highground.forms.Offer;
import java.util.List;

/**
 * A list of buttons, each with its price or the reason why not.
 *
 * @param leadsToTargets whether it also offers the list of everyone who could be attacked
 */
public record OffersView(Head head, List<Offer> offers, boolean leadsToTargets) implements PanelView {}
