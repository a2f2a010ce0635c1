package highground.ui.tablet.screen;

import highground.ui.tablet.parts.Panel;
import highground.ui.touch.Fxml;
import java.util.function.Consumer;
import javafx.event.ActionEvent;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.Label;

/** Four digits on a pad: to leave table mode, or to choose what it takes to. */
final class PinPanel implements Panel {
    static final String KEY = "pin";
    private static final int DIGITS = 4;

    private final String title;
    private final Consumer<String> entered;
    private final Parent node;
    private String digits = "";

    @FXML
    private Label dots;

    PinPanel(String title, Consumer<String> entered) {
        this.title = title;
        this.entered = entered;
        node = Fxml.load(this);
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

    @Override
    public String title() {
        return title;
    }

    @Override
    public Node node() {
        return node;
    }
}
