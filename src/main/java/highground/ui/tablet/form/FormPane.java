package highground.ui.tablet.form;

import highground.forms.Field;
import highground.forms.Values;
import highground.ui.tablet.parts.Parts;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.TextField;
import javafx.scene.control.TextFormatter;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.controlsfx.control.ToggleSwitch;

/**
 * The controls for a list of fields: in one column with sections that fold, or across a page with nothing folded. They
 * are made anew only when they no longer show the truth.
 */
public final class FormPane extends HBox {
    private static final double THREE_COLUMNS = 1000;
    private static final double WIDEST_COLUMN = 440;

    /** Hears of each change. */
    @FunctionalInterface
    public interface Listener {
        void changed(String key, Values values);
    }

    private final Listener listener;
    private final Consumer<String> say;
    private final Optional<Node> lead;
    private final NumberFields numbers;
    private final ListFields lists;
    private final Map<String, Boolean> unfolded = new HashMap<>();
    private List<Field> fields = List.of();
    private List<Field> drawn = List.of();
    private Values values = Values.NONE;
    private int columns = 1;
    private boolean typing;

    public FormPane(Listener listener, Consumer<String> say) {
        this(Optional.empty(), listener, say);
    }

    /** @param lead makes it a page, at the top of whose first column this stands */
    FormPane(Optional<Node> lead, Listener listener, Consumer<String> say) {
        super(20);
        this.lead = lead;
        this.listener = listener;
        this.say = say;
        numbers = new NumberFields(new Keypad(lead.isPresent(), say), this::quietly, this::entered);
        lists = new ListFields(numbers, this::words, this::rearrange);
        setAlignment(Pos.TOP_CENTER);
        if (lead.isPresent()) {
            columns = 3;
            sceneProperty()
                    .flatMap(Scene::widthProperty)
                    .map(width -> width.doubleValue() < THREE_COLUMNS ? 2 : 3)
                    .subscribe(count -> {
                        if (count != null && count != columns) {
                            columns = count;
                            draw();
                        }
                    });
        }
    }

    /** A page has it at its foot. */
    NumberFields numbers() {
        return numbers;
    }

    public void show(List<Field> nextFields, Values nextValues) {
        boolean same = nextFields.equals(drawn) && nextValues.equals(values);
        if (!nextValues.equals(values) && lead.isPresent()) {
            // They came from elsewhere, as a template's do, and the open number or entry may be gone.
            numbers.putAway();
            lists.close();
        }
        boolean first = fields.isEmpty();
        fields = nextFields;
        values = nextValues;
        // Making the controls anew would take the caret from under the typist.
        if (!same && !typing) {
            draw();
        }
        if (first && lead.isEmpty() && !fields.isEmpty() && fields.getFirst() instanceof Field.Count) {
            numbers.openIfOnlyOne();
        }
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
        show(fields, values);
    }

    private void rearrange() {
        numbers.putAway();
        requestFocus();
        draw();
    }

    private void draw() {
        drawn = fields;
        numbers.forget();
        Slot whole = new Slot(() -> values, (key, value) -> {
            values = values.with(key, value);
            listener.changed(key, values);
        });
        lists.openAmong(fields)
                .ifPresentOrElse(
                        entry -> draw(
                                Optional.of(lists.head(entry, whole)),
                                entry.list().fields(),
                                whole.row(entry.list(), entry.index())),
                        () -> draw(lead, fields, whole));
    }

    private void draw(Optional<Node> first, List<Field> shown, Slot slot) {
        List<VBox> boxes = new ArrayList<>();
        for (List<Field.Section> blocks : Columns.share(Columns.blocks(shown), columns)) {
            VBox column = Parts.wide(new VBox(lead.isPresent() ? 12 : 6));
            column.setMinWidth(0);
            column.setPrefWidth(lead.isPresent() ? WIDEST_COLUMN : 340);
            column.setMaxWidth(WIDEST_COLUMN);
            blocks.forEach(block -> column.getChildren().add(section(block, slot)));
            boxes.add(column);
        }
        first.ifPresent(boxes.getFirst().getChildren()::addFirst);
        getChildren().setAll(boxes);
    }

    private Node section(Field.Section section, Slot slot) {
        boolean folds = lead.isEmpty() && !section.label().isEmpty();
        boolean open = !folds || unfolded.getOrDefault(section.label(), !section.folded());
        VBox box = controls(open ? section.fields() : List.of(), slot);
        if (folds) {
            box.getChildren()
                    .addFirst(Parts.wide(Parts.button(
                            section.label(),
                            open ? "mdi2c-chevron-down" : "mdi2c-chevron-right",
                            () -> {
                                unfolded.put(section.label(), !open);
                                rearrange();
                            },
                            "section")));
        } else if (!section.label().isEmpty()) {
            box.getChildren().addFirst(Parts.label(section.label(), "block-title"));
        }
        return box;
    }

    private VBox controls(List<Field> list, Slot slot) {
        VBox box = new VBox(6);
        List<Node> lines = box.getChildren();
        for (Field field : list) {
            switch (field) {
                case Field.Count count -> tiles(lines).place(field, numbers.tile("", Quantity.of(count), slot));
                case Field.Measure measure -> tiles(lines).place(field, numbers.tile("", Quantity.of(measure), slot));
                case Field.Toggle toggle when lead.isPresent() -> tiles(lines).place(field, Tiles.toggle(toggle, slot));
                case Field.Toggle toggle -> lines.add(toggle(toggle, slot));
                case Field.Words words -> lines.add(under(field, words(words, slot)));
                case Field.Choice choice ->
                    lines.add(under(
                            field,
                            Chips.one(
                                    choice,
                                    slot.values().text(choice.key(), choice.usual()),
                                    id -> slot.set(choice.key(), id),
                                    say)));
                case Field.Picks picks ->
                    lines.add(under(
                            field,
                            Chips.many(picks, picks.picked(slot.values()), ids -> slot.set(picks.key(), ids), say)));
                case Field.Rows rows -> lines.add(lists.list(rows, slot));
                case Field.Warning warning ->
                    lines.add(new VBox(
                            4,
                            Parts.wide(Parts.label(warning.label(), "refusal")),
                            Parts.wide(Parts.button(
                                    warning.button(),
                                    "mdi2a-auto-fix",
                                    () -> warning.values().entries().forEach(slot::set),
                                    "urgent"))));
                case Field.Section section -> lines.add(section(section, slot));
            }
        }
        if (lead.isEmpty()) {
            numbers.mayLieIn(box);
        }
        return box;
    }

    private static Node under(Field field, Node control) {
        return field.label().isEmpty() ? control : new VBox(4, Parts.label(field.label(), "dim"), control);
    }

    private static Tiles tiles(List<Node> lines) {
        if (lines.isEmpty() || !(lines.getLast() instanceof Tiles)) {
            lines.add(new Tiles());
        }
        return (Tiles) lines.getLast();
    }

    private static Node toggle(Field.Toggle field, Slot slot) {
        ToggleSwitch toggle = new ToggleSwitch();
        toggle.setAccessibleText(field.label());
        toggle.setSelected(field.read(slot.values()));
        toggle.selectedProperty().subscribe((_, on) -> slot.set(field.key(), on));
        // The whole row is the target, since the switch alone is too small for a finger.
        toggle.setMouseTransparent(true);
        toggle.setMinWidth(USE_PREF_SIZE);
        HBox row = new HBox(8, Parts.wide(Parts.label(field.label())), toggle);
        row.getStyleClass().add("toggle-row");
        row.setOnMouseClicked(event -> {
            if (event.isStillSincePress()) {
                toggle.fire();
            }
        });
        return row;
    }

    private TextField words(Field.Words field, Slot slot) {
        TextField text = new TextField(slot.values().text(field.key(), field.usual()));
        text.setAccessibleText(field.label());
        text.setTextFormatter(new TextFormatter<>(FormPane::withinLimit));
        text.textProperty().subscribe((_, typed) -> quietly(() -> slot.set(field.key(), typed)));
        text.setOnAction(_ -> {
            requestFocus();
            entered();
        });
        text.focusedProperty().subscribe(focused -> {
            if (focused && lead.isPresent()) {
                numbers.putAway();
            }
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
}
