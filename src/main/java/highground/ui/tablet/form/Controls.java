package highground.ui.tablet.form;

import highground.forms.Field;
import highground.ui.tablet.parts.Parts;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.scene.control.TextFormatter;
import javafx.scene.layout.VBox;

/** The controls that look the same in a side panel and on a page. */
final class Controls {
    private Controls() {}

    static Node under(Field field, Node control) {
        return field.label().isEmpty() ? control : new VBox(4, Parts.label(field.label(), "dim"), control);
    }

    static Node choice(Field.Choice field, Slot slot, Consumer<String> say) {
        return under(
                field,
                Chips.one(field, slot.values().text(field.key(), field.usual()), id -> slot.set(field.key(), id), say));
    }

    static Node picks(Field.Picks field, Slot slot, Consumer<String> say) {
        return under(field, Chips.many(field, field.picked(slot.values()), ids -> slot.set(field.key(), ids), say));
    }

    /** @param quietly makes a change without making the controls anew, which would take the caret from under the typist */
    static TextField words(Field.Words field, Slot slot, Consumer<Runnable> quietly, Runnable entered) {
        TextField text = new TextField(slot.values().text(field.key(), field.usual()));
        text.setAccessibleText(field.label());
        text.setTextFormatter(new TextFormatter<>(Controls::withinLimit));
        text.textProperty().subscribe((_, typed) -> quietly.accept(() -> slot.set(field.key(), typed)));
        text.setOnAction(_ -> entered.run());
        return text;
    }

    /** A paste that is too long is cut to what fits. */
    private static TextFormatter.Change withinLimit(TextFormatter.Change change) {
        int excess = change.getControlNewText().length() - Field.LONGEST_TEXT;
        if (excess > 0 && change.isAdded()) {
            int kept = Math.max(0, change.getText().length() - excess);
            boolean splitsLetter =
                    kept > 0 && Character.isHighSurrogate(change.getText().charAt(kept - 1));
            change.setText(change.getText().substring(0, splitsLetter ? kept - 1 : kept));
            int caret = change.getRangeStart() + change.getText().length();
            change.selectRange(caret, caret);
        }
        return change;
    }
}
