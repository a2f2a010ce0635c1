package highground.ui.tablet.figure;

import highground.forms.Action;
import highground.seats.Intent;
import highground.ui.tablet.parts.FxmlPanel;
import highground.view.panels.HandView;
import java.util.function.Consumer;
import javafx.fxml.FXML;

/** Takes the dock's place while the GM's hand is out. */
public final class HandBar extends FxmlPanel<HandView> {
    private final Consumer<Intent> intents;

    public HandBar(Consumer<Intent> intents) {
        super("By hand");
        this.intents = intents;
        load();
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
}
