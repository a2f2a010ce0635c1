package highground.ui.tablet.form;

import highground.forms.Field;
import highground.forms.Values;
import highground.ui.tablet.parts.Parts;
import highground.ui.touch.Touches;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.TextField;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** A form's lists. An entry that is a name, or a name and a number, is a line. Any other is a chip that opens in the form's place. */
final class ListFields {
    private static final double NUMBER_WIDTH = 92;

    /** The entry that has the page to itself. */
    record Entry(Field.Rows list, int index) {}

    private final NumberFields numbers;
    private final BiFunction<Field.Words, Slot, TextField> words;
    private final Runnable redraw;
    /** The key of the open entry's list, or empty. Its fields are looked up anew, since they may follow the values. */
    private String openList = "";

    private int openIndex;

    ListFields(NumberFields numbers, BiFunction<Field.Words, Slot, TextField> words, Runnable redraw) {
        this.numbers = numbers;
        this.words = words;
        this.redraw = redraw;
    }

    static boolean hasLines(Field.Rows list) {
        List<Field> fields = list.fields();
        return fields.getFirst() instanceof Field.Words
                && (fields.size() == 1 || (fields.size() == 2 && fields.getLast() instanceof Field.Count));
    }

    Optional<Entry> openAmong(List<Field> fields) {
        return fields.stream()
                .flatMap(field -> switch (field) {
                    case Field.Rows list when list.key().equals(openList) -> Stream.of(new Entry(list, openIndex));
                    case Field.Section section -> openAmong(section.fields()).stream();
                    default -> Stream.empty();
                })
                .findFirst();
    }

    void close() {
        openList = "";
    }

    Node list(Field.Rows field, Slot slot) {
        FlowPane chips = new FlowPane(6, 6);
        VBox lines = new VBox(6);
        int count = slot.values().groups(field.key()).size();
        for (int i = 0; i < count; i++) {
            Entry entry = new Entry(field, i);
            if (hasLines(field)) {
                lines.getChildren().add(line(entry, slot));
            } else {
                Button chip =
                        Parts.button(name(entry, slot), "mdi2p-pencil-outline", () -> open(entry), "chip", "pictured");
                chip.setMaxWidth(300);
                chips.getChildren().add(chip);
            }
        }
        if (count < field.most()) {
            chips.getChildren()
                    .add(Parts.button(
                            field.addLabel(),
                            "mdi2p-plus",
                            () -> {
                                slot.changeRows(field, rows -> rows.add(Values.NONE));
                                open(new Entry(field, count));
                            },
                            "chip",
                            "pictured",
                            "adding"));
        }
        lines.getChildren().add(chips);
        return lines;
    }

    /** What stands above an open entry's fields. */
    Node head(Entry entry, Slot slot) {
        return new HBox(
                6,
                Parts.wide(Parts.button("Back", "mdi2a-arrow-left", () -> {
                    close();
                    redraw.run();
                })),
                remove(entry, slot));
    }

    private void open(Entry entry) {
        openList = hasLines(entry.list) ? "" : entry.list.key();
        openIndex = entry.index;
        redraw.run();
    }

    private Node line(Entry entry, Slot slot) {
        Slot row = slot.row(entry.list, entry.index);
        HBox line = new HBox(6);
        for (Field field : entry.list.fields()) {
            if (field instanceof Field.Words name) {
                line.getChildren().add(Parts.wide(words.apply(name, row)));
            } else if (field instanceof Field.Count number) {
                Button tile = numbers.tile(entry.list.key() + "/" + entry.index + "/", Quantity.of(number), row);
                tile.setAccessibleText(number.label() + ": " + name(entry, slot));
                tile.setPrefWidth(NUMBER_WIDTH);
                tile.setMinWidth(Region.USE_PREF_SIZE);
                line.getChildren().add(tile);
            }
        }
        line.getChildren().add(remove(entry, slot));
        return line;
    }

    private static String name(Entry entry, Slot slot) {
        return entry.list.fields().getFirst() instanceof Field.Words name
                ? name.read(slot.row(entry.list, entry.index).values())
                : entry.list.label();
    }

    private Button remove(Entry entry, Slot slot) {
        Button button = Parts.iconButton("Remove " + name(entry, slot), "mdi2d-delete-outline", () -> {});
        button.getStyleClass().add("quiet");
        button.setOnAction(_ -> {
            // The next entry moves up into its place.
            Touches.renewed(button.getScene().getRoot());
            close();
            slot.changeRows(entry.list, rows -> rows.remove(entry.index));
            redraw.run();
        });
        return button;
    }
}
