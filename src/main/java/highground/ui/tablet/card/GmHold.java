package highground.ui.tablet.card;

import highground.ui.tablet.parts.Parts;
import highground.ui.touch.HoldButton;
import java.util.function.Consumer;

/** The button by which the GM steps in on a screen that the players share. */
public final class GmHold {
    private final Runnable stepIn;
    private final Consumer<String> say;

    public GmHold(Runnable stepIn, Consumer<String> say) {
        this.stepIn = stepIn;
        this.say = say;
    }

    HoldButton button(String label, String style) {
        HoldButton button = Parts.wide(new HoldButton());
        button.setText(label);
        button.setAccessibleText(label);
        button.setGraphic(Parts.icon("mdi2l-lock-outline"));
        button.getStyleClass().add(style);
        button.setOnHeld(_ -> stepIn.run());
        button.setOnAction(_ -> say.accept("Keep the button pressed until it has filled."));
        return button;
    }
}
