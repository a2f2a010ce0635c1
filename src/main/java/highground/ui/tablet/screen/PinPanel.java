package highground.ui.tablet.screen;

import highground.ui.tablet.parts.Panel;
import highground.ui.tablet.parts.Parts;
import java.util.function.Consumer;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;

/** Four digits on a pad: to leave table mode, or to choose what it takes to. */
final class PinPanel implements Panel {
    static final String KEY = "pin";
    private static final int DIGITS = 4;

    private final String title;
    private final Consumer<String> entered;
    private final Label dots = Parts.line("", "brand");
    private final VBox node;
    private String digits = "";

    PinPanel(String title, Consumer<String> entered) {
        this.title = title;
        this.entered = entered;
        GridPane pad = new GridPane(8, 8);
        pad.setAlignment(Pos.CENTER);
        for (int i = 0; i < 10; i++) {
            String digit = String.valueOf((i + 1) % 10);
            Button key = Parts.button(digit, "", () -> type(digits + digit), "die");
            key.setPrefSize(96, 56);
            pad.add(key, i == 9 ? 1 : i % 3, i / 3);
        }
        Button clear = Parts.button("Clear", "", () -> type(""), "quiet");
        clear.setPrefSize(96, 56);
        pad.add(clear, 2, 3);
        node = new VBox(12, dots, pad);
        node.setAlignment(Pos.CENTER);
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
