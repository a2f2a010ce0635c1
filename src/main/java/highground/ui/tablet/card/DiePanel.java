package highground.ui.tablet.card;

import highground.seats.Intent;
import highground.ui.tablet.parts.ViewPanel;
import highground.view.panels.DieView;
import java.util.function.Consumer;
import javafx.fxml.FXML;
import javafx.scene.layout.VBox;

/** Asks for the real die that an action is waiting for. */
public final class DiePanel extends ViewPanel<DieView> {
    private final Consumer<Intent> intents;

    @FXML
    private VBox pad;

    public DiePanel(DieView view, Consumer<Intent> intents) {
        super(DieView.class, view);
        this.intents = intents;
        load();
        pad.getChildren().add(new DiePad(view.pad(), face -> intents.accept(new Intent.TapDie(face))));
    }

    @FXML
    void letAppRoll() {
        intents.accept(new Intent.LetAppRoll());
    }

    @Override
    public Place place() {
        return Place.LOW;
    }
}
