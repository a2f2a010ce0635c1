package highground.ui.tablet.form;

import highground.ui.tablet.parts.Layouts;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Button;

/** The numbers on a page, and the keypad that goes from each to the next. */
final class PageNumbers {
    /** @param place tells it from the others, also after the page is made anew */
    private record Spot(String place, Quantity quantity, Slot slot, Button tile) {}

    private final Keypad keypad;
    private final Consumer<Runnable> quietly;
    private final Runnable entered;
    private final List<Spot> spots = new ArrayList<>();
    private String current = "";

    PageNumbers(Consumer<Runnable> quietly, Runnable entered, Consumer<String> say) {
        this.quietly = quietly;
        this.entered = entered;
        keypad = new Keypad(true, say);
        putAway();
    }

    Node keypad() {
        return keypad;
    }

    /** Before the page is made anew. */
    void forget() {
        spots.clear();
    }

    Button tile(String within, Quantity quantity, Slot slot) {
        String place = within + quantity.key();
        Button tile = Tiles.number(
                quantity,
                quantity.in(slot),
                () -> find(place).filter(_ -> !place.equals(current)).ifPresentOrElse(this::open, this::putAway));
        Layouts.style(tile, "current", place.equals(current));
        spots.add(new Spot(place, quantity, slot, tile));
        return tile;
    }

    private Optional<Spot> find(String place) {
        return spots.stream().filter(spot -> spot.place.equals(place)).findFirst();
    }

    private void open(Spot spot) {
        mark(spot.place);
        keypad.show(new Keypad.Entry(spot.quantity, spot.quantity.in(spot.slot), this::set, this::moveOn));
        Layouts.reveal(spot.tile);
    }

    private void set(double value) {
        find(current).ifPresent(spot -> {
            spot.tile.setText(spot.quantity.words().apply(value));
            quietly.accept(() -> spot.slot.set(spot.quantity.key(), value));
        });
    }

    /** It stops where other keys would come up under the finger. */
    private void moveOn() {
        entered.run();
        spots.stream()
                .dropWhile(spot -> !spot.place.equals(current))
                .skip(1)
                .findFirst()
                .filter(next -> Keypad.hasKeyFor(next.quantity, next.quantity.in(next.slot)))
                .ifPresentOrElse(this::open, this::putAway);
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
