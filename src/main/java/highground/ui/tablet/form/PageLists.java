package highground.ui.tablet.form;

import highground.forms.Field;
import highground.forms.Values;
import highground.ui.tablet.parts.Parts;
import highground.ui.touch.Touches;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** A page's lists. An entry that is a name and a number is a line; any other is a chip that opens beneath its list. */
final class PageLists {
    /** Makes the controls for an entry's fields. */
    @FunctionalInterface
    interface Details {
        VBox of(List<Field> fields, Slot slot, String within);
    }

    private final Details details;
    private final BiFunction<Field.Words, Slot, TextField> words;
    private final Runnable redraw;
    /** The place of the one entry that is open, or empty. */
    private String open = "";

    PageLists(Details details, BiFunction<Field.Words, Slot, TextField> words, Runnable redraw) {
        this.details = details;
        this.words = words;
        this.redraw = redraw;
    }

    Node list(Field.Rows field, Slot slot, String within, PageNumbers numbers) {
        FlowPane chips = new FlowPane(6, 6);
        VBox lines = new VBox(6);
        List<Node> opened = new ArrayList<>();
        IntFunction<String> places = index -> within + field.key() + "/" + index + "/";
        int count = slot.values().groups(field.key()).size();
        for (int index = 0; index < count; index++) {
            String place = places.apply(index);
            Slot row = slot.row(field, index);
            Button remove = remove(field, slot, index);
            if (field.fields().size() == 2
                    && field.fields().getFirst() instanceof Field.Words name
                    && field.fields().getLast() instanceof Field.Count number) {
                Button tile = numbers.tile(place, Quantity.of(number), row);
                tile.setAccessibleText(number.label() + ": " + name(field, row));
                tile.setMinWidth(Region.USE_PREF_SIZE);
                lines.getChildren().add(new HBox(6, Parts.wide(words.apply(name, row)), tile, remove));
            } else {
                ToggleButton chip = chip(name(field, row), place);
                chips.getChildren().add(chip);
                if (place.equals(open)) {
                    opened.add(entry(field, row, place, chip, remove));
                }
            }
        }
        if (count < field.most()) {
            chips.getChildren()
                    .add(Parts.button(
                            field.addLabel(),
                            "mdi2p-plus",
                            () -> {
                                open = places.apply(count);
                                slot.changeRows(field, rows -> rows.add(Values.NONE));
                                redraw.run();
                            },
                            "chip",
                            "adding"));
        }
        lines.getChildren().add(chips);
        lines.getChildren().addAll(opened);
        return lines;
    }

    private Node entry(Field.Rows field, Slot row, String place, ToggleButton chip, Button remove) {
        Slot named = new Slot(row.read(), (key, value) -> {
            row.set(key, value);
            chip.setText(name(field, row));
        });
        VBox box = details.of(field.fields(), named, place);
        HBox first = new HBox(6);
        first.getChildren().addAll(Parts.wide(new VBox(box.getChildren().removeFirst())), remove);
        first.setAlignment(Pos.BOTTOM_LEFT);
        box.getChildren().addFirst(first);
        box.getStyleClass().add("inset");
        return box;
    }

    private static String name(Field.Rows field, Slot row) {
        return field.fields().getFirst() instanceof Field.Words name ? name.read(row.values()) : field.label();
    }

    private ToggleButton chip(String name, String place) {
        ToggleButton chip = new ToggleButton(name);
        chip.setMnemonicParsing(false);
        chip.getStyleClass().add("chip");
        chip.setMaxWidth(300);
        chip.setSelected(place.equals(open));
        chip.setOnAction(_ -> {
            open = place.equals(open) ? "" : place;
            redraw.run();
        });
        return chip;
    }

    private Button remove(Field.Rows field, Slot slot, int index) {
        Button button =
                Parts.iconButton("Remove " + name(field, slot.row(field, index)), "mdi2d-delete-outline", () -> {});
        button.getStyleClass().add("quiet");
        button.setOnAction(_ -> {
            // The next entry moves up into its place.
            Touches.renewed(button.getScene().getRoot());
            open = "";
            slot.changeRows(field, rows -> rows.remove(index));
            redraw.run();
        });
        return button;
    }
}
