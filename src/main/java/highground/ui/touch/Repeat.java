package highground.ui.touch;

import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.scene.control.Button;

/** Makes a button's step again and again while it is held. A tap makes it once. */
public final class Repeat {
    private static final long FIRST_MILLIS = 500;
    private static final long EVERY_MILLIS = 70;

    private final ReadOnlyBooleanWrapper repeating = new ReadOnlyBooleanWrapper();
    private final Runnable step;
    private final Hold hold;
    private long due = FIRST_MILLIS;

    private Repeat(Button button, Runnable step) {
        this.step = step;
        button.setOnAction(_ -> step.run());
        hold = new Hold(button, this::heldFor, this::ended);
    }

    /** Answers with whether it is repeating just now. It stops if the button leaves the scene. */
    public static ReadOnlyBooleanProperty whileHeld(Button button, Runnable step) {
        return new Repeat(button, step).repeating.getReadOnlyProperty();
    }

    private void heldFor(long millis) {
        if (millis >= due) {
            due = millis + EVERY_MILLIS;
            hold.spend();
            repeating.set(true);
            step.run();
        }
    }

    private void ended() {
        due = FIRST_MILLIS;
        repeating.set(false);
    }
}
