package highground.ui.tablet.form;

import highground.forms.Field;
import highground.forms.Values;
import highground.ui.tablet.parts.Parts;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** A form laid out across the screen, with nothing folded away. A list's long entry takes the page while it is edited. */
final class FormPage extends HBox implements Form {
    private static final double THREE_COLUMNS = 1000;
    private static final double WIDEST_COLUMN = 440;

    private final Node lead;
    private final Consumer<Values> changed;
    private final Consumer<String> say;
    private final PageNumbers numbers;
    private final PageLists lists;
    private List<Field> fields = List.of();
    private List<Field> drawn = List.of();
    private Values values = Values.NONE;
    private int columns = 3;
    private boolean typing;

    /** @param lead stands at the top of the first column */
    FormPage(Node lead, Consumer<Values> changed, Consumer<String> say) {
        super(20);
        this.lead = lead;
        this.changed = changed;
        this.say = say;
        numbers = new PageNumbers(this::quietly, this::entered, say);
        lists = new PageLists(numbers, this::words, this::rearrange);
        setAlignment(Pos.TOP_CENTER);
        sceneProperty()
                .flatMap(Scene::widthProperty)
                .map(width -> width.doubleValue() < THREE_COLUMNS ? 2 : 3)
                .orElse(columns)
                .subscribe(count -> {
                    if (count != columns && getScene() != null) {
                        columns = count;
                        draw();
                    }
                });
    }

    Node keypad() {
        return numbers.keypad();
    }

    void putKeypadAway() {
        numbers.putAway();
    }

    @Override
    public void show(List<Field> nextFields, Values nextValues) {
        boolean same = nextFields.equals(drawn) && nextValues.equals(values);
        if (!nextValues.equals(values)) {
            // They came from elsewhere, as a template's do, and the open number or entry may be gone.
            numbers.putAway();
            lists.close();
        }
        fields = nextFields;
        values = nextValues;
        if (!same && !typing) {
            draw();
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
        requestFocus();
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
            changed.accept(values);
        });
        lists.openAmong(fields)
                .ifPresentOrElse(
                        entry -> draw(
                                lists.head(entry, whole),
                                entry.list().fields(),
                                whole.row(entry.list(), entry.index())),
                        () -> draw(lead, fields, whole));
    }

    private void draw(Node first, List<Field> shown, Slot slot) {
        List<VBox> boxes = new ArrayList<>();
        for (List<Field.Section> blocks : Columns.share(Columns.blocks(shown), columns)) {
            VBox column = Parts.wide(new VBox(12));
            column.setMinWidth(0);
            column.setPrefWidth(WIDEST_COLUMN);
            column.setMaxWidth(WIDEST_COLUMN);
            blocks.forEach(block -> column.getChildren().add(block(block, slot)));
            boxes.add(column);
        }
        boxes.getFirst().getChildren().addFirst(first);
        getChildren().setAll(boxes);
    }

    private Node block(Field.Section section, Slot slot) {
        VBox box = controls(section.fields(), slot);
        if (!section.label().isEmpty()) {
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
                case Field.Toggle toggle -> tiles(lines).place(field, Tiles.toggle(toggle, slot));
                case Field.Words words -> lines.add(Controls.under(field, words(words, slot)));
                case Field.Choice choice -> lines.add(Controls.choice(choice, slot, say));
                case Field.Picks picks -> lines.add(Controls.picks(picks, slot, say));
                case Field.Rows rows -> lines.add(lists.list(rows, slot));
                case Field.Section section -> lines.add(block(section, slot));
            }
        }
        return box;
    }

    private static Tiles tiles(List<Node> lines) {
        if (lines.isEmpty() || !(lines.getLast() instanceof Tiles)) {
            lines.add(new Tiles());
        }
        return (Tiles) lines.getLast();
    }

    private TextField words(Field.Words field, Slot slot) {
        TextField text = Controls.words(field, slot, this::quietly, this::entered);
        text.focusedProperty().subscribe(focused -> {
            if (focused) {
                numbers.putAway();
            }
        });
        return text;
    }
}
