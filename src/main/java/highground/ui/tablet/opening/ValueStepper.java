package highground.ui.tablet.opening;

import highground.ui.tablet.parts.Parts;
import highground.ui.touch.Repeat;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;

/** A stepper that keeps no number of its own, for values that follow from one another and from undo. */
final class ValueStepper extends HBox {
    private final Label shown = Parts.line("", "stepper-value");
    private final Supplier<String> words;

    /** The step is told -1 or 1. */
    ValueStepper(String name, Supplier<String> words, IntConsumer step) {
        this.words = words;
        getStyleClass().add("stepper");
        getChildren()
                .addAll(
                        button("Less: " + name, "mdi2m-minus", () -> step.accept(-1)),
                        shown,
                        button("More: " + name, "mdi2p-plus", () -> step.accept(1)));
    }

    private static Button button(String name, String icon, Runnable step) {
        Button button = Parts.iconButton(name, icon, () -> {});
        Repeat.whileHeld(button, step);
        return button;
    }

    void refresh() {
        shown.setText(words.get());
    }
}
