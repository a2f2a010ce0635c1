package highground.ui.tablet.screen;

import highground.ui.tablet.parts.FxmlPanel;
import java.util.function.Consumer;
import javafx.event.ActionEvent;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;

/** Four digits on a pad: to leave table mode, or to choose what it takes to. */
final class PinPanel extends FxmlPanel<Record> {
    static final String KEY = "pin";
    private static final int DIGITS = 4;

    private final Consumer<String> entered;
    private String digits = "";

    @FXML
    private Label dots;

    PinPanel(String title, Consumer<String> entered) {
        super(title);
        this.entered = entered;
        load();
        clear();
    }

    @FXML
    void typeDigit(ActionEvent tap) {
        type(digits + ((Button) tap.getSource()).getText());
    }

    @FXML
    void clear() {
        type("");
    }

    private void type(String next) {
        digits = next.length() == DIGITS ? "" : next;
        dots.setText(("● ".repeat(digits.length()) + "○ ".repeat(DIGITS - digits.length())).strip());
        if (next.length() == DIGITS) {
            entered.accept(next);
        }
    }
}
