package highground.ui.tablet.dock;

import highground.combat.Encounter;
import highground.forms.Offer;
import highground.ui.tablet.parts.Desk;
import highground.ui.tablet.parts.Panel;
import highground.ui.tablet.parts.Parts;
import java.util.Comparator;
import javafx.scene.Node;
import javafx.scene.layout.VBox;

/** Everything that whoever acts could do, with its price or the reason why not. */
final class MorePanel implements Panel {
    private final Desk desk;
    private final VBox rows = new VBox(6);

    MorePanel(Desk desk) {
        this.desk = desk;
    }

    @Override
    public void refresh() {
        Encounter seen = desk.encounter();
        rows.getChildren()
                .setAll(seen.rules().offers(seen).stream()
                        .filter(offer -> offer.place() != Offer.Placement.NEXT && offer.place() != Offer.Placement.GM)
                        .sorted(Comparator.comparing(offer -> !offer.refusal().isEmpty()))
                        .map(offer -> Parts.offerRow(desk, offer))
                        .toList());
    }

    @Override
    public String title() {
        return "Actions";
    }

    @Override
    public Node node() {
        return rows;
    }
}
