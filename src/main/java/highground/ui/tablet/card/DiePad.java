package highground.ui.tablet.card;

import highground.ui.tablet.parts.Parts;
import highground.view.panels.DieView;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.scene.control.Button;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;

/** A button for each number that real dice could show, or digits for a large total. */
final class DiePad extends GridPane {
    private static final int COLUMNS = 5;

    DiePad(DieView.Pad pad, IntConsumer total) {
        super(4, 6);
        if (!pad.typed()) {
            IntStream.rangeClosed(pad.least(), pad.most())
                    .forEach(number -> addKey(number, "Die shows " + number, () -> total.accept(number)));
            return;
        }
        IntegerProperty typed = new SimpleIntegerProperty();
        IntStream.rangeClosed(1, 10)
                .map(key -> key % 10)
                .forEach(digit -> addKey(
                        digit,
                        "Digit " + digit,
                        () -> typed.set(typed.get() * 10 + digit <= pad.most() ? typed.get() * 10 + digit : digit)));
        Button enter = Parts.wide(Parts.button("", "", () -> total.accept(typed.get()), "die"));
        enter.textProperty().bind(typed.map(number -> "The dice show " + number));
        enter.disableProperty().bind(typed.lessThan(pad.least()));
        add(enter, 0, 2, COLUMNS, 1);
    }

    private void addKey(int number, String name, Runnable tapped) {
        Button button = Parts.button(String.valueOf(number), "", tapped, "die");
        button.setAccessibleText(name);
        button.setMaxWidth(Double.MAX_VALUE);
        button.setPrefWidth(48);
        setHgrow(button, Priority.ALWAYS);
        add(button, getChildren().size() % COLUMNS, getChildren().size() / COLUMNS);
    }
}
