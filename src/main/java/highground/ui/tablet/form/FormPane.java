package highground.ui.tablet.form;

import highground.forms.Field;
import highground.forms.Values;
import highground.ui.tablet.parts.Layouts;
import highground.ui.tablet.parts.Parts;
import highground.ui.touch.Touches;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.controlsfx.control.ToggleSwitch;

/** The controls for a list of fields. They are made anew only when they no longer show the truth. */
public final class FormPane extends VBox implements Form {
    /** Hears of each change. */
    @FunctionalInterface
    public interface Listener {
        void changed(String key, Values values);
    }

    private final Listener listener;
    private final Consumer<String> say;
    private final Map<String, Boolean> unfolded = new HashMap<>();
    private List<Field> fields = List.of();
    private List<Field> drawn = List.of();
    private Values values = Values.NONE;
    private Optional<Keypad> keypad = Optional.empty();
    private boolean typing;
    private boolean stepping;

    public FormPane(Listener listener, Consumer<String> say) {
        super(8);
        this.listener = listener;
        this.say = say;
    }

    @Override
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
        Node node = switch (field) {
            case Field.Count count -> stepper(field, Quantity.of(count), slot);
            case Field.Measure measure -> stepper(field, Quantity.of(measure), slot);
            case Field.Toggle toggle -> toggle(toggle, slot);
            case Field.Words words -> Controls.under(field, Controls.words(words, slot, this::quietly, this::entered));
            case Field.Choice choice -> Controls.choice(choice, slot, say);
            case Field.Picks picks -> Controls.picks(picks, slot, say);
            case Field.Rows rows -> Controls.under(field, rows(rows, slot));
            case Field.Section section -> section(section, slot);
        };
        node.getStyleClass().add("field");
        return node;
    }

    private Node stepper(Field field, Quantity quantity, Slot slot) {
        Stepper stepper = new Stepper(
                field.label(),
                quantity.in(slot),
                quantity.min(),
                quantity.max(),
                quantity.step(),
                quantity.words(),
                value -> slot.set(quantity.key(), value));
        stepper.repeating().subscribe((_, repeating) -> {
            stepping = repeating;
            if (!repeating) {
                draw();
            }
        });
        VBox box = new VBox(6, beside(field, stepper));
        stepper.whenNumberTapped(() -> {
            boolean wasHere = box.getChildren().size() > 1;
            putKeypadAway();
            if (!wasHere) {
                Keypad pad = new Keypad(false, say);
                keypad = Optional.of(pad);
                box.getChildren().add(pad);
                pad.show(new Keypad.Entry(
                        quantity, quantity.in(slot), value -> quietly(() -> stepper.set(value)), this::entered));
                Layouts.reveal(pad);
            }
        });
        return box;
    }

    private void putKeypadAway() {
        keypad.map(pad -> (VBox) pad.getParent())
                .ifPresent(box -> box.getChildren().removeLast());
        keypad = Optional.empty();
    }

    private void quietly(Runnable change) {
        typing = true;
        try {
            change.run();
        } finally {
            typing = false;
        }
    }

    private void entered() {
        putKeypadAway();
        requestFocus();
        show(fields, values);
    }

    private static HBox beside(Field field, Node control) {
        HBox row = new HBox(8, Parts.wide(Parts.label(field.label())), control);
        row.setAlignment(Pos.CENTER_LEFT);
        row.setMinHeight(Region.USE_PREF_SIZE);
        return row;
    }

    private static Node toggle(Field.Toggle field, Slot slot) {
        ToggleSwitch toggle = new ToggleSwitch();
        toggle.setAccessibleText(field.label());
        toggle.setSelected(slot.values().flag(field.key(), field.usual()));
        toggle.selectedProperty().subscribe((_, on) -> slot.set(field.key(), on));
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

    private Node rows(Field.Rows field, Slot slot) {
        VBox list = new VBox(8);

        int count = slot.values().groups(field.key()).size();
        for (int i = 0; i < count; i++) {
            int index = i;
            Slot row = slot.row(field, index);
            VBox box = new VBox(6);
            box.getStyleClass().add("inset");
            box.getChildren().addAll(controls(field.fields(), row));
            box.getChildren()
                    .add(Parts.button(
                            "Remove",
                            "mdi2d-delete-outline",
                            () -> {
                                slot.changeRows(field, rows -> rows.remove(index));
                                // The next row moves up into its place.
                                Touches.renewed(this);
                                draw();
                            },
                            "quiet"));
            list.getChildren().add(box);
        }
        if (count < field.most()) {
            list.getChildren().add(Parts.button(field.addLabel(), "mdi2p-plus", () -> {
                slot.changeRows(field, rows -> rows.add(Values.NONE));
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
