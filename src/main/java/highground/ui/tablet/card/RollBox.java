package highground.ui.tablet.card;

import highground.dice.Modifier;
import highground.forms.Card;
import highground.ui.tablet.parts.Parts;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** One party's roll, with every reason. */
final class RollBox extends VBox {
    RollBox(Card.Roller side) {
        super(2);
        getStyleClass().add("inset");
        setPrefWidth(180);
        int total = side.tally().total();
        getChildren().add(line(side.title(), total, side.opposing(), "strong"));
        if (!side.base().isEmpty()) {
            getChildren().add(Parts.label(side.base(), "dim"));
        }
        side.notes()
                .forEach(note -> getChildren().add(Parts.label(note.text(), "small", note.good() ? "good" : "bad")));
        for (Modifier modifier : side.tally().modifiers()) {
            getChildren().add(line(modifier.reason().label(), modifier.amount(), side.opposing(), "small"));
        }
    }

    private static Node line(String text, int amount, boolean opposing, String style) {
        Label number = Parts.line(
                amount == 0 ? "±0" : Modifier.signed(amount),
                "strong",
                amount == 0 ? "dim" : amount > 0 != opposing ? "good" : "bad");
        number.setMinWidth(USE_PREF_SIZE);
        return new HBox(6, Parts.wide(Parts.label(text, style)), number);
    }
}
