package highground.ui.tablet.form;

import highground.forms.Field;
import highground.ui.tablet.parts.Parts;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Region;

/** A page's numbers and switches, side by side. */
final class Tiles extends GridPane {
    static final int ACROSS = 6;

    private int used;

    Tiles() {
        super(6, 6);
        for (int column = 0; column < ACROSS; column++) {
            ColumnConstraints share = new ColumnConstraints();
            share.setPercentWidth(100.0 / ACROSS);
            getColumnConstraints().add(share);
        }
    }

    /** How many sixths of the width its label needs. A switch has two lines for it. */
    static int span(Field field) {
        double lettersInASixth = field instanceof Field.Toggle ? 10.5 : 7.7;
        return Math.clamp((int) Math.ceil(field.label().length() / lettersInASixth), 2, ACROSS);
    }

    void place(Field field, Region tile) {
        int span = span(field);
        if (used % ACROSS + span > ACROSS) {
            int gap = ACROSS - used % ACROSS;
            Node last = getChildren().getLast();
            setColumnSpan(last, getColumnSpan(last) + gap);
            used += gap;
        }
        tile.setMaxSize(Double.MAX_VALUE, Double.MAX_VALUE);
        add(tile, used % ACROSS, used / ACROSS, span, 1);
        used += span;
    }

    static Button number(Quantity quantity, double value, Runnable tap) {
        Button tile = Parts.button(quantity.words().apply(value), "", tap, "number");
        tile.setGraphic(Parts.line(quantity.label(), "chip-note"));
        tile.setAccessibleText(quantity.label());
        return tile;
    }

    static ToggleButton toggle(Field.Toggle field, Slot slot) {
        return Parts.toggle(
                field.label(), field.read(slot.values()), tile -> slot.set(field.key(), tile.isSelected()), "switch");
    }
}
