package highground.ui.tablet.form;

import highground.dice.Modifier;
import highground.forms.Field;
import highground.forms.Values;
import highground.ui.tablet.parts.Parts;
import highground.ui.touch.Touches;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.TextField;
import javafx.scene.control.TextFormatter;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.controlsfx.control.ToggleSwitch;

/** The controls for a list of fields. They are made anew only when they no longer show the truth. */
public final class FormPane extends VBox {
    /** Hears of each change. */
    @FunctionalInterface
    public interface Listener {
        void changed(String key, Values values);
    }

    /** Where a control reads its value and writes it back: the form itself, or one row of a list in it. */
    private record Slot(Supplier<Values> read, BiConsumer<String, Object> write) {}

    private final Listener listener;
    private final Consumer<String> say;
    private final Map<String, Boolean> unfolded = new HashMap<>();
    private List<Field> fields = List.of();
    private List<Field> drawn = List.of();
    private Values values = Values.NONE;
    private boolean typing;
    private boolean stepping;

    public FormPane(Listener listener, Consumer<String> say) {
        super(8);
        this.listener = listener;
        this.say = say;
    }

    public void show(List<Field> nextFields, Values nextValues) {
        boolean same = nextFields.equals(drawn) && nextValues.equals(values);
        fields = nextFields;
        values = nextValues;
        // Making the controls anew would take the caret from under the typist, or a stepper from under a finger.
        if (!same && !typing && !stepping) {
            draw();
        }
    }

    private void draw() {
        drawn = fields;
        Slot whole = new Slot(() -> values, (key, value) -> {
            values = values.with(key, value);
            listener.changed(key, values);
        });
        getChildren().setAll(controls(fields, whole));
    }

    private List<Node> controls(List<Field> list, Slot slot) {
        return list.stream().map(field -> control(field, slot)).toList();
    }

    private Node control(Field field, Slot slot) {
        Values now = slot.read.get();
        Node node = switch (field) {
            case Field.Count count ->
                stepper(
                        field,
                        new Stepper(
                                field.label(),
                                now.number(count.key(), count.usual()),
                                count.min(),
                                count.max(),
                                1,
                                value -> count.min() < 0 && count.min() == -count.max()
                                        ? Modifier.signed((int) value)
                                        : String.valueOf((int) value).replace('-', '−'),
                                value -> slot.write.accept(count.key(), value)));
            case Field.Measure measure ->
                stepper(
                        field,
                        new Stepper(
                                field.label(),
                                now.decimal(measure.key(), measure.usual()),
                                measure.min(),
                                measure.max(),
                                measure.step(),
                                measure::show,
                                value -> slot.write.accept(measure.key(), value)));
            case Field.Toggle toggle -> toggle(toggle, slot);
            case Field.Words words -> under(field, words(words, slot));
            case Field.Choice choice ->
                under(
                        field,
                        Chips.one(
                                choice,
                                now.text(choice.key(), choice.usual()),
                                id -> slot.write.accept(choice.key(), id),
                                say));
            case Field.Picks picks ->
                under(field, Chips.many(picks, picks.picked(now), ids -> slot.write.accept(picks.key(), ids), say));
            case Field.Rows rows -> under(field, rows(rows, slot));
            case Field.Section section -> section(section, slot);
        };
        node.getStyleClass().add("field");
        return node;
    }

    private Node stepper(Field field, Stepper stepper) {
        stepper.repeating().subscribe((_, repeating) -> {
            stepping = repeating;
            if (!repeating) {
                draw();
            }
        });
        return beside(field, stepper);
    }

    private static HBox beside(Field field, Node control) {
        HBox row = new HBox(8, Parts.wide(Parts.label(field.label())), control);
        row.setAlignment(Pos.CENTER_LEFT);
        row.setMinHeight(Region.USE_PREF_SIZE);
        return row;
    }

    private static Node under(Field field, Node control) {
        return field.label().isEmpty() ? control : new VBox(4, Parts.label(field.label(), "dim"), control);
    }

    private static Node toggle(Field.Toggle field, Slot slot) {
        ToggleSwitch toggle = new ToggleSwitch();
        toggle.setAccessibleText(field.label());
        toggle.setSelected(slot.read.get().flag(field.key(), field.usual()));
        toggle.selectedProperty().subscribe((_, on) -> slot.write.accept(field.key(), on));
        // The whole row is the target, since the switch alone is too small for a finger.
        toggle.setMouseTransparent(true);
        toggle.setMinWidth(Region.USE_PREF_SIZE);
        HBox row = beside(field, toggle);
        row.getStyleClass().add("toggle-row");
        row.setOnMouseClicked(event -> {
            if (event.isStillSincePress()) {
                toggle.fire();
            }
        });
        return row;
    }

    private Node words(Field.Words field, Slot slot) {
        TextField text = new TextField(slot.read.get().text(field.key(), field.usual()));
        text.setAccessibleText(field.label());
        text.setTextFormatter(new TextFormatter<>(FormPane::withinLimit));
        text.textProperty().subscribe((_, typed) -> {
            typing = true;
            try {
                slot.write.accept(field.key(), typed);
            } finally {
                typing = false;
            }
        });
        text.setOnAction(_ -> {
            requestFocus();
            show(fields, values);
        });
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

    private Node rows(Field.Rows field, Slot slot) {
        VBox list = new VBox(8);
        Consumer<Consumer<List<Values>>> edit = change -> {
            List<Values> rows = new ArrayList<>(slot.read.get().groups(field.key()));
            change.accept(rows);
            slot.write.accept(field.key(), rows);
        };
        int count = slot.read.get().groups(field.key()).size();
        for (int i = 0; i < count; i++) {
            int index = i;
            Slot row = new Slot(
                    () -> slot.read.get().groups(field.key()).get(index),
                    (key, value) ->
                            edit.accept(rows -> rows.set(index, rows.get(index).with(key, value))));
            VBox box = new VBox(6);
            box.getStyleClass().add("inset");
            box.getChildren().addAll(controls(field.fields(), row));
            box.getChildren()
                    .add(Parts.button(
                            "Remove",
                            "mdi2d-delete-outline",
                            () -> {
                                edit.accept(rows -> rows.remove(index));
                                // The next row moves up into its place.
                                Touches.renewed(this);
                                draw();
                            },
                            "quiet"));
            list.getChildren().add(box);
        }
        if (count < field.most()) {
            list.getChildren().add(Parts.button(field.addLabel(), "mdi2p-plus", () -> {
                edit.accept(rows -> rows.add(Values.NONE));
                draw();
            }));
        }
        return list;
    }

    private Node section(Field.Section field, Slot slot) {
        boolean open = unfolded.getOrDefault(field.label(), !field.folded());
        Button heading = Parts.button(
                field.label(),
                open ? "mdi2c-chevron-down" : "mdi2c-chevron-right",
                () -> {
                    unfolded.put(field.label(), !open);
                    draw();
                },
                "section");
        heading.setMaxWidth(Double.MAX_VALUE);
        VBox box = new VBox(6, heading);
        if (open) {
            box.getChildren().addAll(controls(field.fields(), slot));
        }
        return box;
    }
}
