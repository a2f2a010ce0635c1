package highground.ui.tablet.form;

import highground.ui.tablet.parts.Layouts;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.layout.VBox;

/** The numbers of a form, and the one keypad that sets whichever was tapped last. It never moves on by itself. */
final class NumberFields {
    /** @param place tells it from the others, also after the form is made anew */
    private record Spot(String place, Quantity quantity, Slot slot, Button tile) {}

    private final Keypad keypad;
    private final Consumer<Runnable> quietly;
    private final Runnable entered;
    private final List<Spot> spots = new ArrayList<>();
    private final List<VBox> holders = new ArrayList<>();
    private String current = "";

    NumberFields(Keypad keypad, Consumer<Runnable> quietly, Runnable entered) {
        this.keypad = keypad;
        this.quietly = quietly;
        this.entered = entered;
        putAway();
    }

    Node keypad() {
        return keypad;
    }

    /** Before the form is made anew. */
    void forget() {
        spots.clear();
        holders.clear();
    }

    /** In a side panel the keypad comes below the group of fields that holds its number. */
    void mayLieIn(VBox group) {
        holders.add(group);
        find(current).ifPresent(this::placeKeypad);
    }

    private void placeKeypad(Spot spot) {
        for (Parent around = spot.tile.getParent(); around != null; around = around.getParent()) {
            if (around instanceof VBox group && holders.contains(group)) {
                group.getChildren().remove(keypad);
                group.getChildren().add(keypad);
                return;
            }
        }
    }

    Button tile(String within, Quantity quantity, Slot slot) {
        String place = within + quantity.key();
        Button tile = Tiles.number(
                quantity,
                quantity.in(slot),
                () -> find(place).ifPresent(spot -> {
                    open(spot);
                    Layouts.reveal(holders.isEmpty() ? spot.tile : keypad);
                }));
        Layouts.style(tile, "current", place.equals(current));
        spots.add(new Spot(place, quantity, slot, tile));
        return tile;
    }

    void openIfOnlyOne() {
        if (spots.size() == 1) {
            open(spots.getFirst());
        }
    }

    private Optional<Spot> find(String place) {
        return spots.stream().filter(spot -> spot.place.equals(place)).findFirst();
    }

    private void open(Spot spot) {
        mark(spot.place);
        placeKeypad(spot);
        keypad.show(new Keypad.Entry(spot.quantity, spot.quantity.in(spot.slot), this::set, this::putAway));
    }

    private void set(double value) {
        find(current).ifPresent(spot -> {
            spot.tile.setText(spot.quantity.words().apply(value));
            quietly.accept(() -> spot.slot.set(spot.quantity.key(), spot.quantity.stored(value)));
        });
        entered.run();
    }

    void putAway() {
        mark("");
    }

    private void mark(String place) {
        current = place;
        spots.forEach(spot -> Layouts.style(spot.tile, "current", spot.place.equals(place)));
        Layouts.show(keypad, !place.isEmpty());
    }
}
