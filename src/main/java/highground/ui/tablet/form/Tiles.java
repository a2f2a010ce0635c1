package highground.ui.tablet.form;

import highground.forms.Field;
import highground.ui.tablet.parts.Parts;
import javafx.scene.control.Button;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Region;

/** A page's numbers and switches, side by side. */
final class Tiles extends GridPane {
    static final int ACROSS = 3;

    private int used;

    Tiles() {
        super(6, 6);
        for (int column = 0; column < ACROSS; column++) {
            ColumnConstraints share = new ColumnConstraints();
            share.setPercentWidth(100.0 / ACROSS);
            getColumnConstraints().add(share);
        }
    }

    /** How many places its label needs. A switch has two lines for it. */
    static int span(Field field) {
        return Math.clamp(Math.ceilDiv(field.label().length(), field instanceof Field.Toggle ? 21 : 14), 1, ACROSS);
    }

    void place(Field field, Region tile) {
        int span = span(field);
        if (used % ACROSS + span > ACROSS) {
            used += ACROSS - used % ACROSS;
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
        ToggleButton tile = new ToggleButton(field.label());
        tile.setMnemonicParsing(false);
        tile.getStyleClass().add("switch");
        tile.setSelected(field.read(slot.values()));
        tile.setOnAction(_ -> slot.set(field.key(), tile.isSelected()));
        return tile;
    }
}
