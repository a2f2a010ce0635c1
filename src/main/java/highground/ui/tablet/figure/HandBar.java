package highground.ui.tablet.figure;

import highground.seats.Intent;
import highground.ui.tablet.parts.Layouts;
import highground.ui.tablet.parts.Panel;
import highground.ui.tablet.sheet.FigureForms;
import highground.view.panels.HandView;
import java.util.List;
import java.util.function.Consumer;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;

/** Takes the dock's place while the GM's hand is out. */
public final class HandBar implements Panel {
    private final Consumer<Intent> intents;
    private final FigureForms forms;
    private final Parent node;
    private HandView hand = new HandView("", List.of(), false);

    @FXML
    private Label count;

    @FXML
    private HBox together;

    @FXML
    private Button hide;

    public HandBar(Consumer<Intent> intents, FigureForms forms) {
        this.intents = intents;
        this.forms = forms;
        node = Layouts.load(this);
    }

    public void show(HandView next) {
        hand = next;
        count.setText(hand.title());
        together.setDisable(hand.held().isEmpty());
        hide.setText(hand.allHidden() ? "Reveal" : "Hide");
    }

    @FXML
    void selectAlike() {
        intents.accept(new Intent.LiftAlike());
    }

    @FXML
    void harm() {
        intents.accept(new Intent.Harm(hand.held()));
    }

    @FXML
    void pinCondition() {
        forms.pinCondition(hand.held());
    }

    @FXML
    void hideOrReveal() {
        intents.accept(new Intent.Hide(hand.held(), !hand.allHidden()));
    }

    @FXML
    void remove() {
        intents.accept(new Intent.Remove(hand.held()));
    }

    @FXML
    void done() {
        intents.accept(new Intent.PutHandAway());
    }

    @Override
    public void closed() {
        done();
    }

    @Override
    public String title() {
        return "By hand";
    }

    @Override
    public Node node() {
        return node;
    }
}
