package highground.ui.tablet.form;

import highground.ui.tablet.parts.Parts;
import java.util.function.DoubleConsumer;
import java.util.function.DoubleFunction;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.util.Duration;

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
        Button button = Parts.iconButton(name, icon, () -> add(step));
        Timeline repeat = new Timeline(new KeyFrame(Duration.millis(70), _ -> add(step)));
        repeat.setDelay(Duration.millis(500));
        repeat.setCycleCount(Animation.INDEFINITE);
        button.armedProperty().subscribe(armed -> {
            if (armed && button.isPressed()) {
                repeat.playFromStart();
            } else {
                repeat.stop();
            }
        });
        button.sceneProperty().subscribe(repeat::stop);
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
