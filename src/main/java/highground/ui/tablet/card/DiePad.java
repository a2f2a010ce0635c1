package highground.ui.tablet.card;

import highground.dice.Dice;
import highground.ui.tablet.parts.Parts;
import java.util.function.IntConsumer;
import javafx.scene.control.Button;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;

/** One to ten, for tapping in a real die. */
final class DiePad extends GridPane {
    DiePad(IntConsumer face) {
        super(4, 6);
        for (int i = 0; i < Dice.SIDES; i++) {
            int number = i + 1;
            Button button = Parts.button(String.valueOf(number), "", () -> face.accept(number), "die");
            button.setAccessibleText("Die shows " + number);
            button.setMaxWidth(Double.MAX_VALUE);
            button.setPrefWidth(48);
            setHgrow(button, Priority.ALWAYS);
            add(button, i % 5, i / 5);
        }
    }
}
