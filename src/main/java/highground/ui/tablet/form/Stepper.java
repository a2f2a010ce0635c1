package highground.ui.tablet.form;

import highground.ui.tablet.parts.Parts;
import highground.ui.touch.Repeat;
import java.util.function.DoubleConsumer;
import java.util.function.DoubleFunction;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;

/** A number between a minus and a plus, either of which repeats while it is held. */
public final class Stepper extends HBox {
    private final Label shown = Parts.line("", "stepper-value");
    private final double min;
    private final double max;
    private final DoubleFunction<String> words;
    private final DoubleConsumer changed;
    private double value;

    public Stepper(
            String name,
            double value,
            double min,
            double max,
            double step,
            DoubleFunction<String> words,
            DoubleConsumer changed) {
        this.value = value;
        this.min = min;
        this.max = max;
        this.words = words;
        this.changed = changed;
        shown.setText(words.apply(value));
        getStyleClass().add("stepper");
        setMinWidth(USE_PREF_SIZE);
        getChildren()
                .addAll(
                        button("Less: " + name, "mdi2m-minus", -step),
                        shown,
                        button("More: " + name, "mdi2p-plus", step));
    }

    private Button button(String name, String icon, double step) {
        Button button = Parts.iconButton(name, icon, () -> {});
        Repeat.whileHeld(button, () -> add(step));
        return button;
    }

    private void add(double step) {
        double next = Math.clamp(value + step, min, max);
        if (next != value) {
            value = next;
            shown.setText(words.apply(next));
            changed.accept(next);
        }
    }
}
