package highground.ui.touch;

import java.util.function.LongConsumer;
import javafx.animation.AnimationTimer;
import javafx.event.ActionEvent;
import javafx.scene.control.ButtonBase;

/** Times a finger, the mouse or the space bar that rests on a button. */
final class Hold {
    /** How far a resting finger may wander, in pixels. */
    private static final double SLACK = 24;

    private final ButtonBase button;
    private final LongConsumer lasted;
    private final Runnable ended;
    private final AnimationTimer frames = new AnimationTimer() {
        @Override
        public void handle(long nanos) {
            Touches.of(button.getScene())
                    .filter(_ -> !button.isDisabled())
                    .ifPresentOrElse(touches -> lasted.accept(touches.now() - since), Hold.this::end);
        }
    };
    private long since;
    private boolean on;
    private boolean spent;

    /** @param lasted is told the milliseconds so far, on every frame */
    Hold(ButtonBase button, LongConsumer lasted, Runnable ended) {
        this.button = button;
        this.lasted = lasted;
        this.ended = ended;
        button.addEventHandler(FingerEvent.LANDED, event -> {
            if (event.isPrimary()) {
                begin();
            }
        });
        button.addEventHandler(FingerEvent.MOVED, event -> {
            if (event.travel().magnitude() > SLACK) {
                end();
            }
        });
        button.addEventHandler(FingerEvent.LIFTED, _ -> end());
        button.armedProperty().subscribe((_, armed) -> {
            if (!armed) {
                end();
            } else if (!button.isPressed()) {
                // Only a key arms a button that is not pressed.
                begin();
            }
        });
        button.addEventFilter(ActionEvent.ACTION, event -> {
            if (spent) {
                spent = false;
                event.consume();
            }
        });
    }

    private void begin() {
        spent = false;
        Touches.of(button.getScene()).ifPresent(touches -> {
            since = touches.now();
            on = true;
            frames.start();
        });
    }

    /** The hold has had its effect, so letting go is no tap. */
    void spend() {
        spent = true;
        Touches.of(button.getScene()).ifPresent(Touches::spend);
    }

    void end() {
        if (on) {
            on = false;
            frames.stop();
            ended.run();
        }
    }
}
