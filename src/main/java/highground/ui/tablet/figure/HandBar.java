package highground.ui.tablet.figure;

import highground.forms.Action;
import highground.seats.Intent;
import highground.ui.tablet.parts.Panel;
import highground.ui.touch.Bound;
import highground.ui.touch.Fxml;
import highground.view.panels.HandView;
import java.util.function.Consumer;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;

/** Takes the dock's place while the GM's hand is out. */
public final class HandBar extends Bound<HandView> implements Panel {
    private final Consumer<Intent> intents;
    private final Parent node;

    public HandBar(Consumer<Intent> intents) {
        this.intents = intents;
        node = Fxml.load(this);
    }

    public void show(HandView next) {
        bind(next);
        bind("hideOrReveal", next.allHidden() ? "Reveal" : "Hide");
    }

    @FXML
    void selectAlike() {
        intents.accept(new Intent.LiftAlike());
    }

    @FXML
    void harm() {
        intents.accept(new Intent.Take(Action.on(Action.HARM, view().held())));
    }

    @FXML
    void pinCondition() {
        intents.accept(new Intent.Take(Action.on(Action.PIN, view().held())));
    }

    @FXML
    void hideOrReveal() {
        intents.accept(new Intent.Hide(view().held(), !view().allHidden()));
    }

    @FXML
    void remove() {
        intents.accept(new Intent.Remove(view().held()));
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
