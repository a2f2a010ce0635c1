package highground.ui.tablet.dock;

import highground.pictures.PictureStore;
import highground.seats.Intent;
import highground.ui.map.nodes.PortraitNode;
import highground.ui.tablet.parts.Layouts;
import highground.ui.tablet.parts.Parts;
import highground.ui.tablet.parts.ViewPanel;
import highground.view.panels.SuggestionView;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** Why each foe would do what its ghost shows, and the button that plays it. */
public final class SuggestionPanel extends ViewPanel<SuggestionView> {
    private final PictureStore pictures;
    private final VBox rows = new VBox(8);
    private final Button play;

    public SuggestionPanel(SuggestionView view, Consumer<Intent> intents, PictureStore pictures) {
        super(SuggestionView.class, view);
        this.pictures = pictures;
        play = Parts.wide(
                Parts.button(view.button(), "", () -> intents.accept(new Intent.PlaySuggestion()), "primary"));
    }

    @Override
    public void refresh() {
        Layouts.fill(rows, view().lines(), this::row);
        rows.getChildren().add(Parts.label("Or drag a token to do otherwise.", "dim"));
    }

    private Node row(SuggestionView.Line line) {
        Label why = Parts.label(line.why(), "strong");
        why.setAccessibleText(line.name() + ": " + line.why());
        why.setPrefWidth(300);
        return Parts.across(10, new PortraitNode(pictures, line.portrait(), 40), Parts.wide(why));
    }

    @Override
    public Parent node() {
        return rows;
    }

    @Override
    public Optional<Node> footer() {
        return Optional.of(new HBox(play));
    }

    @Override
    public Place place() {
        return Place.LOW;
    }
}
