package highground.ui.tablet.form;

import highground.ui.tablet.parts.Layouts;
import highground.ui.tablet.parts.Parts;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.GridPane;
import org.jspecify.annotations.Nullable;

/** Keys for one number. A small whole one is a single tap; any other is typed digit by digit, and counts as it is typed. */
final class Keypad extends GridPane {
    /** How many whole numbers have a key of their own. */
    private static final int RUN = 21;

    /** A number that can be larger is typed digit by digit from the start. */
    private static final int LARGEST_FOR_RUN = 99;

    private static final int GAP = 4;
    private static final String MINUS = "−";

    /** @param done puts the keypad away */
    record Entry(Quantity quantity, double value, DoubleConsumer set, Runnable done) {}

    private final boolean flat;
    private final Consumer<String> say;
    private final Label display = Parts.line("", "stepper-value", "inset");
    /** They stay the same keys from one number to the next, so that two quick taps on one both count. */
    private final List<Button> run = new ArrayList<>();

    private @Nullable Entry entry;
    private String typed = "";

    /** @param flat two rows for the foot of a page, where a side panel has a block */
    Keypad(boolean flat, Consumer<String> say) {
        super(GAP, GAP);
        this.flat = flat;
        this.say = say;
        setId("keypad");
        setAlignment(Pos.CENTER);
        display.setMaxSize(Double.MAX_VALUE, Double.MAX_VALUE);
        for (int i = 0; i < RUN; i++) {
            int place = i;
            run.add(key("", () -> pick(lowest(entry().quantity()) + place)));
        }
        addEventHandler(KeyEvent.KEY_PRESSED, this::realKey);
    }

    private static boolean hasKeyFor(Quantity quantity, double value) {
        return quantity.whole() && value >= lowest(quantity) && value < lowest(quantity) + RUN;
    }

    private static int lowest(Quantity quantity) {
        return quantity.min() < 0 ? -RUN / 2 : 0;
    }

    private Entry entry() {
        return Objects.requireNonNull(entry);
    }

    void show(Entry next) {
        entry = next;
        typed = "";
        if (hasKeyFor(next.quantity(), next.value()) && next.quantity().max() <= LARGEST_FOR_RUN) {
            showRun();
        } else {
            showDigits();
        }
        requestFocus();
    }

    private void showRun() {
        Quantity quantity = entry().quantity();
        List<Node> keys = new ArrayList<>();
        for (int i = 0; i < RUN; i++) {
            int value = lowest(quantity) + i;
            Button key = run.get(i);
            key.setText(quantity.words().apply(value));
            key.setAccessibleText("Key " + key.getText());
            key.setDisable(!quantity.allows(value));
            Layouts.style(key, "current", value == entry().value());
            if (flat || quantity.allows(value)) {
                keys.add(key);
            }
        }
        Button other = key("…", this::showDigits);
        other.setAccessibleText("Another number");
        other.setDisable(hasKeyFor(quantity, quantity.min()) && hasKeyFor(quantity, quantity.max()));
        if (flat || !other.isDisable()) {
            keys.add(other);
        }
        arrange(keys, flat ? 11 : 6);
    }

    private void showDigits() {
        Quantity quantity = entry().quantity();
        List<Node> keys = new ArrayList<>();
        for (String digit : "1234567890".split("", 10)) {
            keys.add(key(digit, () -> type(typed + digit)));
        }
        Button erase = key("", this::erase);
        erase.setGraphic(Parts.icon("mdi2b-backspace-outline"));
        erase.setAccessibleText("Erase a digit");
        keys.add(erase);
        if (quantity.min() < 0) {
            keys.add(key(MINUS, this::flipSign));
        }
        if (!quantity.whole()) {
            keys.add(key(".", this::point));
        }
        int columns = flat ? 11 : 5;
        arrange(keys, columns);
        int row = flat ? 1 : 3;
        int from = flat ? keys.size() - columns : 0;
        Button ok = key("OK", this::finish);
        ok.getStyleClass().add("primary");
        display.setText(quantity.words().apply(entry().value()));
        add(display, from, row, columns - from - 2, 1);
        add(ok, columns - 2, row, 2, 1);
    }

    private void arrange(List<Node> keys, int columns) {
        for (int i = 0; i < keys.size(); i++) {
            setConstraints(keys.get(i), i % columns, i / columns);
        }
        getChildren().setAll(keys);
    }

    private static Button key(String text, Runnable tap) {
        Button key = Parts.button(text, "", tap, "key");
        key.setAccessibleText("Key " + text);
        key.setFocusTraversable(false);
        key.setPrefWidth(64);
        key.setMaxWidth(Double.MAX_VALUE);
        return key;
    }

    private void pick(int value) {
        entry().set().accept(value);
        run.forEach(key -> Layouts.style(key, "current", key.equals(run.get(value - lowest(entry().quantity())))));
    }

    private void erase() {
        type(typed.substring(0, Math.max(0, typed.length() - 1)));
    }

    private void flipSign() {
        type(typed.startsWith(MINUS) ? typed.substring(1) : MINUS + typed);
    }

    private void point() {
        type(typed.contains(".") ? typed : typed + ".");
    }

    /** A key that would take the number past its limit gives the limit. One that leaves it short may be followed by more. */
    private void type(String next) {
        Quantity quantity = entry().quantity();
        OptionalDouble value = number(next);
        double limit = next.startsWith(MINUS) ? -quantity.min() : quantity.max();
        if (Math.abs(value.orElse(0)) > limit) {
            say.accept(quantity.range());
            type((next.startsWith(MINUS) ? MINUS : "")
                    + BigDecimal.valueOf(limit).stripTrailingZeros().toPlainString());
        } else if (next.matches("−?\\d{0,6}(\\.\\d{0,2})?")) {
            typed = next;
            display.setText(next);
            entry().set()
                    .accept(value.stream().filter(quantity::allows).findAny().orElse(entry().value()));
        }
    }

    private static OptionalDouble number(String text) {
        return text.chars().anyMatch(Character::isDigit)
                ? OptionalDouble.of(Double.parseDouble(text.replace(MINUS, "-")))
                : OptionalDouble.empty();
    }

    private void finish() {
        if (number(typed).stream().allMatch(entry().quantity()::allows)) {
            entry().done().run();
        } else {
            say.accept(entry().quantity().range());
        }
    }

    private void realKey(KeyEvent event) {
        String text = event.getText();
        if (event.getCode() == KeyCode.ENTER || event.getCode() == KeyCode.TAB) {
            finish();
        } else if (event.getCode() == KeyCode.BACK_SPACE) {
            erase();
        } else if (text.matches("[-0-9.,]")) {
            if (display.getParent() == null) {
                showDigits();
            }
            switch (text) {
                case "-" -> flipSign();
                case ".", "," -> {
                    if (!entry().quantity().whole()) {
                        point();
                    }
                }
                default -> type(typed + text);
            }
        } else {
            return;
        }
        event.consume();
    }
}
