package highground.ui.tablet.dock;

import highground.seats.Intent;
import highground.ui.tablet.parts.Layouts;
import highground.ui.tablet.parts.Parts;
import highground.ui.tablet.parts.ViewPanel;
import highground.view.panels.OffersView;
import java.util.function.Consumer;
import javafx.scene.Parent;
import javafx.scene.layout.VBox;

/** Everything that could be done, or everyone who could be attacked, with the price or the reason why not. */
public final class OffersPanel extends ViewPanel<OffersView> {
    private final Consumer<Intent> intents;
    private final VBox rows = new VBox(6);

    public OffersPanel(OffersView view, Consumer<Intent> intents) {
        super(OffersView.class, view);
        this.intents = intents;
    }

    @Override
    public void refresh() {
        Layouts.fill(
                rows,
                view().offers(),
                offer -> Parts.offerRow(offer, taken -> intents.accept(new Intent.Take(taken.action()))));
        if (view().leadsToTargets()) {
            int open = (int) view().offers().stream()
                    .filter(offer -> offer.refusal().isEmpty())
                    .count();
            rows.getChildren()
                    .add(
                            open,
                            Parts.row(
                                    "Attack anyone",
                                    "Of any side, chosen from a list",
                                    "mdi2s-sword",
                                    () -> intents.accept(new Intent.ListTargets())));
        }
    }

    @Override
    public Parent node() {
        return rows;
    }
}
