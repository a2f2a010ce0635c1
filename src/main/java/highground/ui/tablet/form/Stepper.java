package highground.ui.tablet.form;

import highground.ui.tablet.parts.Parts;
import highground.ui.touch.Repeat;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import javafx.beans.property.IntegerProperty;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;

/** A number between a minus and a plus, either of which repeats while it is held. */
public final class Stepper extends HBox {
    private final Label shown = Parts.line("", "stepper-value");
    private final Supplier<String> words;

    /** Keeps no number of its own, for values that follow from one another and from undo. The step is told -1 or 1. */
    public Stepper(String name, Supplier<String> words, IntConsumer step) {
        this.words = words;
        getStyleClass().add("stepper");
        setMinWidth(USE_PREF_SIZE);
        getChildren().add(button("Less: " + name, "mdi2m-minus", () -> step.accept(-1)));
        getChildren().addAll(shown, button("More: " + name, "mdi2p-plus", () -> step.accept(1)));
        refresh();
    }

    public Stepper(String name, IntegerProperty value, int min, int max, int step, IntFunction<String> words) {
        this(
                name,
                () -> words.apply(value.get()),
                way -> value.set(Math.clamp(value.get() + (long) way * step, min, max)));
    }

    private Button button(String name, String icon, Runnable step) {
        Button button = Parts.iconButton(name, icon, () -> {});
        Repeat.whileHeld(button, () -> {
            step.run();
            refresh();
        });
        return button;
    }

    public void refresh() {
        shown.setText(words.get());
    }
}
