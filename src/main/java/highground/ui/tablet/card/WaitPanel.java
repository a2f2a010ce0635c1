package highground.ui.tablet.card;

import highground.seats.Intent;
import highground.ui.tablet.parts.Layouts;
import highground.ui.tablet.parts.Parts;
import highground.ui.tablet.parts.ViewPanel;
import highground.view.panels.WaitView;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.layout.VBox;

/** A question that someone else must answer. */
public final class WaitPanel extends ViewPanel<WaitView> {
    private final Consumer<Intent> intents;
    private final GmHold gm;
    private final VBox rows = new VBox(6);

    public WaitPanel(WaitView view, Consumer<Intent> intents, GmHold gm) {
        super(WaitView.class, view);
        this.intents = intents;
        this.gm = gm;
    }

    @Override
    public void refresh() {
        Layouts.fill(rows, view().facts(), fact -> Parts.label(fact, "fact"));
        rows.getChildren().addAll(CardPanel.asides(view().asides(), rows, intents));
    }

    @Override
    public Place place() {
        return Place.LOW;
    }

    @Override
    public Parent node() {
        return rows;
    }

    @Override
    public Optional<Node> footer() {
        return view().gmMayStepIn() ? Optional.of(gm.button("GM: hold to answer", "primary")) : Optional.empty();
    }
}
